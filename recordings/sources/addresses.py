"""A stream's address without its secrets.

Cameras take passwords before the host, in the query and in the path.
"""

import hashlib
import os
import re

_SCHEME = re.compile(r"(?:\s*[a-z][a-z0-9+.-]*://)?", re.IGNORECASE)
_LOGIN_IN_PATH = r"(?:user(?:name)?|login|pass(?:word|wd)?|pwd|token|key|auth)[=:]"
# With no scheme, an @ or a ? alone may be part of a file's name. C:\ is a drive, and
# 0:1280x720@30 a camera.
_SIGN_OF_A_SECRET = re.compile(
    rf"^(?![a-z]:[\\/]|.*\d:\d+x\d+@\d+$).*:.*@|\?.*=|(?<![a-z]){_LOGIN_IN_PATH}",
    re.IGNORECASE | re.DOTALL,
)
_CHANNEL = re.compile(r"(?:chn?|channel|cam|camera|stream|subtype|profile)=\d{1,3}", re.IGNORECASE)
# A login, or a signature that changes with each session. Its value runs to the next parameter.
_CREDENTIAL = re.compile(
    r"[a-z-]*(?:user|usr|login|pass|pwd|token|key|auth|secret|session|sig|expire|credential|x-amz)"
    r"[a-z-]*[=:].*?(?:[&;]|_(?=[a-z]+=)|$)",
    re.IGNORECASE,
)


def without_secrets(text: str) -> str:
    """Whatever the user typed, safe to show and store. A file's name comes back as it is."""
    if os.path.exists(text) or not ("://" in text or _SIGN_OF_A_SECRET.search(text)):
        return text
    address = bare_address(text)
    _, separator, query = text.rpartition("@")[2].partition(f"{address.rpartition('://')[2]}?")
    channels = "&".join(filter(_CHANNEL.fullmatch, query.split("&"))) if separator else ""
    return f"{address}?{channels}" if channels else address


def bare_address(text: str) -> str:
    """Scheme, host and path. Version 1 linked saved cameras to this, so it must not change."""
    rest = _SCHEME.sub("", text, count=1)
    # A password may hold any character, so all before the last @ goes.
    login, _, address = rest.rpartition("@")
    if re.search(r"[?=]", login):
        address = "..."  # that @ may itself be inside a password in the query
    return text.removesuffix(rest) + re.split(rf"(?i)[?#]|{_LOGIN_IN_PATH}", address)[0]


def stream_identity(url: str) -> str:
    """Differs between one recorder's channels, and outlasts a change of password."""
    authority, *path = re.split(r"(?=[/?#])", url.partition("://")[2], maxsplit=1)
    host = authority.rpartition("@")[2].lower()
    parameters = sorted(filter(None, re.split(r"[?&]", _CREDENTIAL.sub("", "".join(path)))))
    # A slow hash, since a secret may go by a name that is not known here.
    digest = hashlib.pbkdf2_hmac("sha256", ascii(parameters).encode(), ascii(host).encode(), 50_000)
    return f"stream:{digest.hex()}"
