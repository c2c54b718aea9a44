"""`python -m schemas` prints the JSON Schema that is kept in game-log.schema.json."""

import json

from schemas.log import GameLog

if __name__ == "__main__":
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    print(json.dumps(dialect | GameLog.model_json_schema(), indent=2))
