"""Plain data as one checksummed run of letters and digits, which mail and chat leave alone.

docs/developers/homework.md has the layout.
"""

import html
import json
import re
import string
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

VERSION = 1
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_WIDTH, _CHECK_WIDTH = 3, 5
#: This many bytes are spelt in this many letters.
_BYTES, _LETTERS = 32, 43
_RAW_DEFLATE = -15
#: What mail and exports put into a long word, and spell with letters.
_SPELT_BREAK = re.compile(r"</?(?:w?br|p|div|span)\b[^<>]{0,200}>|\\[nrt]|=(?:0D|0A|20)|_x000D_")


class Damaged(ValueError):
    """It was cut or altered on its way, or does not hold what it should."""


class TooNew(ValueError):
    """It is whole, and of a later version."""


class TooLarge(ValueError):
    """It is past one of its format's limits."""


@dataclass(frozen=True)
class BlockFormat:
    #: The three capitals that a block begins with.
    marker: str
    most_letters: int
    most_unpacked: int
    #: Deflate's preset dictionary. Blocks that have been handed out depend on every byte of it.
    common: bytes

    def write(self, values: list[Any]) -> str:
        plain = json.dumps(values, ensure_ascii=False, separators=(",", ":"))[1:-1].encode(errors="replace")
        if len(plain) > self.most_unpacked:
            raise TooLarge
        deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=self.common)
        block = self.sealed(deflater.compress(plain) + deflater.flush())
        if len(block) > self.most_letters:
            raise TooLarge
        return block

    def sealed(self, packed: bytes, version: int = VERSION) -> str:
        pieces = (packed[at : at + _BYTES] for at in range(0, len(packed), _BYTES))
        body = "".join(_spelt(int.from_bytes(each), -(-len(each) * _LETTERS // _BYTES)) for each in pieces)
        head = f"{self.marker}{version}{_spelt(len(body), _LENGTH_WIDTH)}"
        return head + _check(head + body) + body

    def find(self, text: str) -> Iterator[list[Any] | ValueError]:
        """Each block's values, or why it gives none. Whatever lies between its letters is skipped."""
        letters, end = re.sub("[^0-9A-Za-z]+", "", _SPELT_BREAK.sub("", unescaped(text))), 0
        shape = f"(?=({self.marker}([0-9])(.{{0,{_LENGTH_WIDTH}}}))(.{{0,{_CHECK_WIDTH}}}))"
        for found in re.finditer(shape, letters):
            if found.start() < end:
                continue
            head, version, length, check = found.groups()
            start, size = found.end(4), _number(length)
            body = letters[start : start + min(size, self.most_letters)]
            if start + size - found.start() > self.most_letters and len(body) == self.most_letters:
                yield TooLarge()
            elif _check(head + body) != check:
                yield Damaged()
            else:
                end = start + size
                yield TooNew() if int(version) > VERSION else self._values(body)

    def _values(self, body: str) -> list[Any] | ValueError:
        pieces = (body[at : at + _LETTERS] for at in range(0, len(body), _LETTERS))
        inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=self.common)
        try:
            packed = b"".join(_number(each).to_bytes(len(each) * _BYTES // _LETTERS) for each in pieces)
            plain = inflater.decompress(packed, self.most_unpacked + 1)
            if len(plain) > self.most_unpacked:
                return TooLarge()
            values: list[Any] = json.loads(f"[{plain.decode()}]")
            # JSON can spell a NUL, half of a character or infinity, which no store or page could then hold.
            again = json.dumps(values, ensure_ascii=False, allow_nan=False).encode()
        except (OverflowError, RecursionError, ValueError, zlib.error):
            return Damaged()
        return values if inflater.eof and b"\\u0000" not in again.replace(b"\\\\", b"") else Damaged()


def unescaped(text: str) -> str:
    """Without the escapes of addresses and of HTML. A link that was forwarded has been escaped twice."""
    return re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), unquote(unquote(text)))


def _check(letters: str) -> str:
    return _spelt(zlib.crc32(letters.encode()), _CHECK_WIDTH)


def _spelt(number: int, width: int) -> str:
    return "".join(_DIGITS[number // 62**at % 62] for at in reversed(range(width)))


def _number(letters: str) -> int:
    return sum(_DIGITS.index(letter) * 62**at for at, letter in enumerate(reversed(letters)))
