"""The requests of the user routes."""

from marshmallow import fields

from service.api.http.fields import Choice, FixedListQuerySchema, PageQuerySchema, RequestSchema, about
from service.api.positions.requests import variant_field
from service.bot import LEVELS
from service.users.names import LONGEST_NAME


class ProfileFieldsSchema(RequestSchema):
    name = fields.String(
        allow_none=True,
        metadata=about(f"1 to {LONGEST_NAME} characters, in any script. No two users have the same name."),
    )
    nickname = fields.String(
        allow_none=True,
        metadata=about(
            f"Up to {LONGEST_NAME} characters, to show when there is no `name`. Any number of users may share"
            " one. An empty string removes it."
        ),
    )
    bot = fields.Boolean(
        allow_none=True, truthy={True}, falsy={False}, metadata=about("Whether the user is a program.")
    )


class NameQuerySchema(FixedListQuerySchema):
    name = fields.String(required=True, metadata=about("The whole name, in any case or Unicode form."))


class StatisticsQuerySchema(RequestSchema):
    variant = variant_field("Only games of this variant.")
    level = Choice(LEVELS, "Only games against this level.")


class LeaderboardQuerySchema(PageQuerySchema):
    variant = variant_field()


class TokenFieldsSchema(RequestSchema):
    name = fields.String(allow_none=True, metadata=about("A label, such as the device's name."))
