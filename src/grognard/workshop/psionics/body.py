"""Strength, Dexterity and Endurance, as wounds and awareness change them."""

from dataclasses import dataclass, field

CHARACTERISTICS = ("strength", "dexterity", "endurance")


@dataclass
class Body:
    full: dict[str, int]
    now: dict[str, int]
    raised: dict[str, int] = field(default_factory=dict)
    is_doubled: bool = False

    @classmethod
    def of(cls, *scores: int) -> "Body":
        full = dict(zip(CHARACTERISTICS, scores, strict=True))
        return cls(full, dict(full))

    def most(self, name: str) -> int:
        return self.full[name] * (2 if self.is_doubled else 1) + self.raised.get(name, 0)

    @property
    def wounds(self) -> int:
        return sum(self.most(name) - self.now[name] for name in CHARACTERISTICS)

    @property
    def has_lost_a_third(self) -> bool:
        return 3 * self.wounds >= sum(self.full.values())

    @property
    def is_dead(self) -> bool:
        return not any(self.now.values())

    @property
    def is_out_cold(self) -> bool:
        return self.is_dead or not (all(self.now.values()) or self.is_doubled)

    @property
    def condition(self) -> str:
        zeros = sum(not score for score in self.now.values())
        if self.is_out_cold:
            return ("unconscious", "seriously wounded", "dead")[zeros - 1]
        return "wounded" if self.wounds else "unhurt"

    def wound(self, points: int, name: str = "") -> None:
        """What `name` cannot take goes, a point at a time, to the highest."""
        for _ in range(points):
            hit = name if self.now.get(name) else max(CHARACTERISTICS, key=self.now.__getitem__)
            self.now[hit] = max(0, self.now[hit] - 1)

    def heal(self, points: int, name: str = "") -> None:
        """Without a `name`, each point goes to the lowest that is hurt."""
        for _ in range(points):
            hurt = [n for n in CHARACTERISTICS if self.now[n] < self.most(n) and name in ("", n)]
            if hurt:
                self.now[min(hurt, key=self.now.__getitem__)] += 1

    def raise_by(self, name: str, points: int) -> None:
        """Wounds come off borrowed points first, so giving those back never kills."""
        self.raised[name] = self.raised.get(name, 0) + points
        self.now[name] = min(self.now[name] + max(points, 0), self.most(name))

    def double(self) -> None:
        self.now, self.is_doubled = {name: 2 * score for name, score in self.now.items()}, True

    def halve(self) -> None:
        self.now = {name: (score + 1) // 2 for name, score in self.now.items()}
        self.is_doubled = False

    def __str__(self) -> str:
        return ", ".join(f"{name[0].upper()} {score}" for name, score in self.now.items())
