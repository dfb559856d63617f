"""How far a heavy job has got. A job's process runs one job, so this is all that it needs."""

# The ways that a job can go. Each step is a key of content/texts/jobs.toml.
EXPORT = ("starting", "gathering", "writing")
IMPORT = ("starting", "unpacking", "checking", "preparing")

step = "starting"


def reach(name: str) -> None:
    global step
    step = name
