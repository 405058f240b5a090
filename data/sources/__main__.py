"""Download every pinned package ahead of a build: `python -m data.sources`."""

from data.sources.pins import fetch, pins

if __name__ == "__main__":
    for package in pins():
        print(fetch(package))
