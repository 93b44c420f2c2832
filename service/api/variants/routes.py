"""The variants, each described well enough for a client to draw its board."""

from service.api.http.blueprint import Resource
from service.api.http.fields import FixedListQuerySchema, fixed_page, page_of
from service.api.http.parsing import Fields
from service.api.http.responses import Json
from service.api.variants.responses import VariantSchema, variant_json
from service.draughts import VARIANTS, variant_named
from service.refusals import NotFound

blueprint = Resource("Variants", "The rules and the board of each variant.")


@blueprint.operation(
    "GET",
    "/variants",
    query=FixedListQuerySchema,
    response=page_of(VariantSchema),
    example={"limit": 1},
    live_example=True,
)
def list_variants(query: Fields) -> Json:
    """Every variant."""
    return fixed_page({name: variant_json(variant) for name, variant in VARIANTS.items()}, query)


@blueprint.operation(
    "GET",
    "/variants/<name>",
    response=VariantSchema,
    errors=[404],
    example={"name": "russian"},
    live_example=True,
)
def get_variant(name: str) -> Json:
    """One variant, by any of its names."""
    return variant_json(variant_named(name, NotFound))
