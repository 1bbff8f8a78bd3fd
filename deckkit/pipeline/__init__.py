"""Internal. The stages in order. The command line, the studio and the API all come through here."""

from deckkit.pipeline.planning import (
    distinct,
    files,
    locating_bad_pixels,
    plan,
    plan_job,
    plans,
    write,
)
from deckkit.pipeline.results import BuildPlan, Output, Progress, silent

__all__ = [
    "BuildPlan",
    "Output",
    "Progress",
    "distinct",
    "files",
    "locating_bad_pixels",
    "plan",
    "plan_job",
    "plans",
    "silent",
    "write",
]
