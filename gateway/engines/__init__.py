"""Speech engines. Each outside library lives in one module, behind a protocol from `base`."""
