"""Write the table of practice hands: `python tools/ladder.py`. A test fails until you do."""

import json

from make24.game.coaching.ladder import PATH, measured_ladder

if __name__ == "__main__":
    rows = (f"{json.dumps(code)}: {json.dumps(rung)}" for code, rung in measured_ladder().items())
    PATH.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8", newline="\n")
