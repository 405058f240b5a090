"""The pinned packages: which they are, downloading them, and reading those that several products share."""
