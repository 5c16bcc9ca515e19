import time

import jwt

SECRET = "a-secret-for-tests-" * 4
KEY = "an-admin-key-for-tests-" * 2


def token(player="Ash", secret=SECRET, algorithm="HS256", **claims):
    claims = {"sub": player, "exp": int(time.time()) + 86_400} | claims
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, secret, algorithm)


def bearer(credential):
    return {"Authorization": f"Bearer {credential}"}


ASH, ADMIN = bearer(token()), bearer(KEY)
