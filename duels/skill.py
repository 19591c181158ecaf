"""The arithmetic of ratings: OpenSkill's Thurstone-Mosteller model, scaled to look like Elo."""

from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull


class Skill(NamedTuple):
    """The rating, and how far it may be from the truth."""

    mu: float
    sigma: float


NEW = Skill(1500, 300)
PROVISIONAL_DUELS = 10

# Beta is the spread of one player's form. Tau keeps an old rating from setting solid.
_MODEL = ThurstoneMostellerFull(mu=NEW.mu, sigma=NEW.sigma, beta=200, tau=5)


def after_duel(skills: list[Skill], places: list[int]) -> list[Skill]:
    """The lower place wins, and equal places draw."""
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(each.mu, each.sigma) for [each] in _MODEL.rate(teams, ranks=[*places])]
