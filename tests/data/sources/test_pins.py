import hashlib

import pytest

from data.sources.pins import Pin, SourceError, check_hash


def test_a_download_must_have_the_pinned_hash(tmp_path):
    archive = tmp_path / "flags.tgz"
    pin = Pin("flags", "npm", "1.0", hashlib.sha256(b"pinned").hexdigest())
    archive.write_bytes(b"pinned")
    check_hash(pin, archive)
    archive.write_bytes(b"changed")
    with pytest.raises(SourceError, match=r"flags\.tgz has the hash"):
        check_hash(pin, archive)
