"""The ways that sending a notice can fail. Each message is for the member, and holds no secret."""


class Undelivered(Exception):
    """It may go through another time."""


class Unreachable(Undelivered):
    """Nor will anything else go through that server just now."""


class Refused(Undelivered):
    """Trying again would be no use."""
