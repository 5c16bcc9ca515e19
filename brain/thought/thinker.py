class Thinker:
    def __init__(self, p):
        pass

    def nudge(self, a, b):
        pass

    async def close(self):
        pass
