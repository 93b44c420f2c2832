"""The responses of the health routes."""

from marshmallow import fields

from service.api.http.fields import OpenEnum, ResponseSchema


class HealthSchema(ResponseSchema):
    status = OpenEnum(["ok"])
    version = fields.String()


class ReadinessSchema(HealthSchema):
    database = OpenEnum(
        ["ok", "slow", "down", "unmigrated", "newer"], "`newer` if a later release has migrated it."
    )
    sweeper = OpenEnum(["ok", "silent", "unknown"], "While it is `silent`, all game clocks are paused.")
