"""Usage: validate.py SCHEMA. For each document of the JSON array on standard input, prints 1 if it fits, or else 0."""

import json
import sys
from pathlib import Path

from jsonschema import Draft202012Validator, RefResolver

with open(sys.argv[1], encoding="utf-8") as file:
    schema = json.load(file)
Draft202012Validator.check_schema(schema)
# One schema refers to another beside it.
validator = Draft202012Validator(schema, resolver=RefResolver(Path(sys.argv[1]).resolve().as_uri(), schema))
for document in json.load(sys.stdin.buffer):
    print(int(validator.is_valid(document)), end="")
