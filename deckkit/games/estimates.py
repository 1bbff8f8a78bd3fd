"""Figures measured from a sample, each with its 95% confidence interval."""

import math
from collections import Counter
from typing import NamedTuple

_Z = 1.959964
FEWEST_FOR_INTERVAL = 30  # Below this, a mean's normal interval is too narrow to trust.


class Estimate(NamedTuple):
    """`value` is None where there was no sample, and the bounds where it was too small."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    is_share: bool = False

    def minus(self, other: "Estimate") -> "Estimate":
        """Combine the two intervals by Newcombe's method, as for independent samples."""
        if self.value is None or other.value is None:
            return Estimate(is_share=self.is_share)
        change = self.value - other.value
        if self.low is None or self.high is None or other.low is None or other.high is None:
            return Estimate(change, is_share=self.is_share)
        below = math.hypot(self.value - self.low, other.high - other.value)
        above = math.hypot(self.high - self.value, other.value - other.low)
        return Estimate(change, change - below, change + above, self.is_share)

    def shown(self, *, signed: bool = False) -> str:
        if self.value is None:
            return "-"
        scale, unit = (100, "%") if self.is_share else (1, "")
        form = "+z.1f" if signed else ".1f"
        text = f"{self.value * scale:{form}}{' pt' if signed and unit else unit}"
        if self.low is None or self.high is None or self.low == self.high:
            return text
        return f"{text} ({self.low * scale:{form}} to {self.high * scale:{form}})"

    def as_json(self) -> dict[str, float | None]:
        parts = {"value": self.value, "low": self.low, "high": self.high}
        return {name: None if part is None else round(part, 5) for name, part in parts.items()}


def mean(counts: Counter[int]) -> Estimate:
    size = counts.total()
    if not size:
        return Estimate()
    value = sum(each * count for each, count in counts.items()) / size
    if size < FEWEST_FOR_INTERVAL:
        return Estimate(value)
    variance = sum((each - value) ** 2 * count for each, count in counts.items()) / (size - 1)
    margin = _Z * math.sqrt(variance / size)
    return Estimate(value, value - margin, value + margin)


def share(hits: int, size: int) -> Estimate:
    """Return a proportion with Wilson's interval, which stays accurate near 0 and 1."""
    if not size:
        return Estimate(is_share=True)
    centre = (hits + _Z**2 / 2) / (size + _Z**2)
    margin = _Z * math.sqrt(hits * (size - hits) / size + _Z**2 / 4) / (size + _Z**2)
    return Estimate(hits / size, max(0.0, centre - margin), min(1.0, centre + margin), True)
