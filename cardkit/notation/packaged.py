"""The texts that are shipped beside the code. On a phone they lie in a zip file, and have no path."""

from pkgutil import get_data


def packaged(package: str, name: str) -> str:
    return (get_data(package, name) or b"").decode()
