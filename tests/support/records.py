"""Holds the output of tests/c_programs/scenes.c against that of a driver's own selection."""

SCENES = 400
# The driver works in f32, so a pick is judged only if its names survive this many pixels.
SLACKS = ("0", "-0.02", "0.02")
# How far depths may lie outside the driver's own spread, of 2**32.
MARGINS = {"cpu": 1 << 14, "gpu": 1 << 16}


def picks(output):
    """For each pick, each record's least depth, greatest depth and names."""
    lines = output.splitlines()
    assert len(lines) == SCENES, output[-2000:]
    return [[[*map(int, record.split())] for record in line.split("|")[1:]] for line in lines]


def names(pick):
    return [record[2:] for record in pick]


def assert_agrees(ours, drivers, engine):
    """`drivers` has the driver's output for each of the slacks."""
    judged = hits = 0
    for scene, (pick, *answers) in enumerate(zip(picks(ours), *map(picks, drivers))):
        if any(names(answer) != names(answers[0]) for answer in answers):
            continue
        story = f"scene {scene}\ndriver {answers[0]}\nglpick {pick}"
        assert names(pick) == names(answers[0]), story
        for record, *theirs in zip(pick, *answers):
            for end in (0, 1):
                seen = [it[end] for it in theirs]
                assert min(seen) - MARGINS[engine] <= record[end] <= max(seen) + MARGINS[engine], story
        judged, hits = judged + 1, hits + len(pick)
    assert judged > 0.9 * SCENES and hits > SCENES
