"""Answers at times that are given in days."""

from geoplay.engine.answers import Answer, Skill

START, DAY = 1_790_000_000, 86_400


def day(number):
    return START + number * DAY


def right(code, when, skill=Skill.FIND):
    return Answer(code, skill, True, None, "drill", day(when))


def miss(code, when, skill=Skill.FIND, said=None):
    return Answer(code, skill, False, said, "drill", day(when))
