"""Files that are slow to make and safe to lose."""

import contextlib
import hashlib
import uuid
from pathlib import Path

import platformdirs

_CHECKSUM_BYTES = hashlib.sha256().digest_size


class CacheEntry:
    """Named by everything that it depends on, and checksummed: TensorRT trusts what it is given."""

    def __init__(self, kind: str, *depends_on: object) -> None:
        key = hashlib.sha256(repr(depends_on).encode()).hexdigest()[:24]
        self.path: Path = (
            platformdirs.user_cache_path("roadsight", appauthor=False) / f"{key}.{kind}"
        )

    def read(self) -> bytes | None:
        """None if it is missing or damaged."""
        try:
            content = self.path.read_bytes()
        except OSError:
            return None
        checksum, payload = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        return payload if hashlib.sha256(payload).digest() == checksum else None

    def write(self, payload: bytes) -> bool:
        """Atomic. False if the cache cannot be written."""
        partial = self.path.with_suffix(f".{uuid.uuid4().hex}.partial")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(hashlib.sha256(payload).digest() + payload)
            partial.replace(self.path)
        except OSError:
            with contextlib.suppress(OSError):
                partial.unlink()
            return False
        return True
