"""The responses of the record routes."""

from marshmallow import fields

from service.api.http.fields import OpenEnum, ResponseSchema, about
from service.draughts import VARIANTS


class ImportedGameSchema(ResponseSchema):
    index = fields.Integer(metadata=about("Its place in the file, from 1."))
    id = fields.String()
    fen = fields.String(metadata=about("Its last position."))
    duplicate = fields.Boolean(metadata=about("You had imported it before, so it was not stored again."))


class RejectedGameSchema(ResponseSchema):
    index = fields.Integer(metadata=about("Its place in the file, from 1."))
    line = fields.Integer(metadata=about("The line of the fault, from 1."))
    code = fields.String()
    detail = fields.String()


class ImportWarningSchema(ResponseSchema):
    index = fields.Integer(allow_none=True, metadata=about("The game, if it concerns one."))
    line = fields.Integer(allow_none=True)
    code = fields.String()
    detail = fields.String()


class ImportSchema(ResponseSchema):
    variant = OpenEnum(VARIANTS, "That of the games whose tags name none; if all do, the commonest.")
    encoding = fields.String(metadata=about("The one that the file was read in."))
    imported = fields.List(fields.Nested(ImportedGameSchema))
    rejected = fields.List(fields.Nested(RejectedGameSchema))
    warnings = fields.List(fields.Nested(ImportWarningSchema))
