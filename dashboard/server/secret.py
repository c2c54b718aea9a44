"""The secret that lets phones in. It outlives the server, until its owner revokes it."""

import hashlib
import secrets
from pathlib import Path

from analyzer.store.database import default_path
from schemas import HanabiError


def kept_secret(database: Path) -> str:
    path = _file(database)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        if not path.read_text().strip():
            path.write_text(secrets.token_urlsafe(16))
        return path.read_text().strip()
    except OSError as error:
        raise HanabiError(f"cannot keep the phones' secret in {path}: {error.strerror}") from None


def revoke_secret(database: Path) -> None:
    path = _file(database)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise HanabiError(f"cannot delete the phones' secret, {path}: {error.strerror}") from None


def _file(database: Path) -> Path:
    """One for each database, but apart from it, so that no backup or shared folder carries it."""
    name = hashlib.sha256(bytes(database)).hexdigest()[:16]
    return default_path().with_name("secrets") / name
