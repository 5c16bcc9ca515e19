async def decided(rig, line, character="smith", **world):
    """The decisions that a typed line draws, each as its action and target."""
    answer = await rig.turn(line, character=character, world=world)
    return [" ".join(filter(None, [one["action"], one["target"]])) for one in answer["decisions"]]
