"""A simple player of plain mode, who knows nothing but the lines that it prints."""

import os
import re

MOST_LINES = 500
ERRANDS = ["hire", *["anyone", "to fight"] * 2, "back", "buy", *["medium"] * 3, "back", ""]


class Listener:
    def __init__(self, game):
        self._game, self._transcript = game, ""
        self._prize, self._carrying, self._explored, self._hurt = "", False, False, False
        self._shopped, self._errands = False, []
        self._talked, self._wounded, self._tonic = False, False, True

    def play(self):
        heard = self._listen()
        for _ in range(MOST_LINES):
            if ", on day " in heard:
                break
            heard = self._say(self._answer(heard))
        self._game.stdin.close()
        self._game.stdout.read()
        return self._transcript

    def _listen(self):
        heard = b""
        while not heard.endswith(b"> "):
            heard += (more := os.read(self._game.stdout.fileno(), 1 << 16))
            assert more, f"the game has ended:\n{self._transcript[-2000:]}"
        self._transcript += (text := heard.decode())
        if prize := re.search(r"Your prize is the (.*?)\.", text):
            self._prize = prize[1]
        if status := re.search(r"^You: .*", text, re.M):
            self._wounded = "Wounds" in status[0]
            self._hurt = self._wounded or "Stress 0" not in status[0]
        if "The fight is over" in text:
            self._talked, self._tonic = False, True
        self._carrying |= f"You take the {self._prize}" in text
        if re.search(r", floor \d of", text):
            self._explored, self._shopped = False, self._carrying
        self._explored = (self._explored or "Explored" in text) and "last floor" not in text
        return text

    def _say(self, line):
        self._transcript += f"{line}\n"
        self._game.stdin.write(f"{line}\n".encode())
        self._game.stdin.flush()
        return self._listen()

    def _answer(self, heard):
        if "Sanctuary\n" in heard and not (self._shopped or "Gain a Hit Die" in heard):
            self._shopped, self._errands = True, list(ERRANDS)
        if "Explored" in heard:
            prize = re.search(rf"^(\d+)\. {self._prize}.*(?<!no safe way there)$", heard, re.M)
            prize = prize or re.search(r"^(\d+)\. .*(way on|lies beyond|barred)$", heard, re.M)
            return prize[1] if prize else "1"
        if self._errands:
            errand = self._errands.pop(0)
            offers = re.findall(r"^(\d+)\. .* Skill (\d+), .* GP$", heard, re.M)
            best = max(offers, key=lambda offer: int(offer[1]), default=None)
            return best[0] if best and errand == "anyone" else errand
        if rows := re.findall(r"^(\d+)\. ([^;\n]*(?<!not now\)))$", heard, re.M):
            return self._choose(rows, heard)
        if "Type menu" in heard and not (self._carrying and "to trade" in heard):
            return "menu"
        if told := re.search(r"Type (ascend) to take it|Type (wait) until", heard):
            return told[1] or told[2]
        if "Type a number, about" in heard:
            return "back"
        if "leave it behind" in heard:
            return "flee"
        if "next go" in heard or "hunting you" in heard or "in the way" in heard:
            return self._fight(heard)
        if re.search(f"Here: .*{self._prize}", heard) and not self._carrying:
            return "take"
        return "homeward" if self._carrying else "descend" if self._explored else "explore"

    def _fight(self, heard):
        if clear := re.search(r"One step clears it: ([a-z-]+)", heard):
            return clear[1]
        if self._tonic and self._wounded:
            self._tonic = False
            return "use tonic"
        if not self._talked and re.search(
            r"^1\. .*hunting.*; [2-5] \w+( and \d \w+)?\.$", heard, re.M
        ):
            self._talked = True
            return "talk"
        risks = re.search(r"strike (\d+)%, wait <?(\d+)%", heard)
        if risks and int(risks[1]) > 4 + 3 * int(risks[2]):
            return "wait"
        if "With a push" in heard and not re.search(r"you die <?[01]%\. With", heard):
            return "push"
        return "fight"

    def _choose(self, rows, heard):
        wanted = ["Gain a Hit Die", "STR", *["Rest"] * self._hurt, "Go on"]
        wanted += [
            "Take the suggested kit",
            "Go down the mine",
            "Hand ",
            "Drop ",
            "Yes",
            "Force it",
        ]
        wanted += ["Search for the catch", "Step on it", "Leave it", "Bluff", "Feed", "Threaten"]
        found = (n for want in wanted for n, words in rows if words.startswith(want))
        return next(found, rows[0][0])
