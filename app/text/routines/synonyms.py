"""Other ways to say a word or phrase of the language. Each means the same wherever it appears."""

# By what they stand for.
SYNONYMS = {
    # Marks and small words
    ":": ["->", "=>", "→"],
    "and": ["&", ", and"],
    "or": [", or"],
    "then": [", then"],
    "please": [", please"],
    "except": [", except", "except for", "but"],
    "if": ["when", "whenever", "while", "every time", "each time"],
    "with": ["w/"],
    "the": ["my"],
    "a": ["an"],
    "is": ["was"],
    "each": ["ea", "apiece"],
    "I am": ["I'm"],
    # Amounts
    "dollars": ["dollar", "buck", "bucks", "$"],
    "$1": ["a dollar", "a buck"],
    "$5": ["nickel", "a nickel"],
    "$10": ["dime", "a dime"],
    "$25": ["quarter", "a quarter"],
    "units": ["unit"],
    "1 units": ["a unit"],
    "x": ["times"],
    "2x": ["twice"],
    "3-4-5x": ["345x", "3/4/5x"],
    "3-4-5x odds": ["345 odds", "3-4-5 odds"],
    "full": ["max", "maximum"],
    "1x odds": ["single odds"],
    "2x odds": ["double odds"],
    "3x odds": ["triple odds"],
    # Spots
    "pass": ["pass line", "passline", "pl"],
    "don't pass": ["don't pass line", "dp"],
    "don't come": ["dc"],
    "point": ["pt"],
    "point on": ["puck on", "puck is on", "a point is on"],
    "point set": ["a point is set", "a point is established"],
    "all the numbers": ["all numbers", "all my numbers"],
    "across": ["across the board"],
    "hard": ["hardway", "hard way"],
    "hardways": ["hard ways", "all hardways", "all the hardways"],
    "place bets": ["all place bets", "all my place bets"],
    "aces": ["snake eyes"],
    "boxcars": ["midnight"],
    "any 7": ["any seven", "big red"],
    "any craps": ["craps", "any crap", "crap check", "craps check"],
    "world": ["whirl"],
    "c and e": ["c & e"],
    "horn high two": ["horn high 2", "horn high aces"],
    "horn high three": ["horn high 3", "horn high ace deuce"],
    "horn high eleven": ["horn high 11", "horn high yo"],
    "horn high twelve": ["horn high 12", "horn high boxcars", "horn high midnight"],
    "hi lo": ["hilo", "high low"],
    "hi lo yo": ["high low yo"],
    "three way craps": ["3 way craps", "3-way craps"],
    "hop the sevens": ["hop the 7s"],
    # Calls
    "bet": ["put"],
    "lower": ["regress", "reduce", "decrease"],
    "raise": ["increase"],
    "parlay it": ["let it ride"],
    "take down": ["takedown", "pull", "pull down", "remove", "down on"],
    "take down everything": ["take me down"],
    "everything": ["all", "it all", "all bets", "all the bets", "all my bets"],
    "steps": ["step"],
    "wait for the next shooter": ["wait for next shooter", "wait for a new shooter"],
    "cash out": ["cashout", "color up", "leave", "leave the table", "quit", "walk", "walk away"],
    # Conditions
    "come-out": ["comeout", "coming out", "co", "puck off", "puck is off"],
    "set": ["established"],
    "first point": ["1st point"],
    "seven out": ["7 out", "7-out"],
    "hit": ["hits", "any hit"],
    "every hit": ["each hit"],
    "a number": ["any number"],
    "roll": ["rolls", "last roll"],
    "every roll": ["each roll", "always"],
    "every new shooter": ["each new shooter"],
    "wins": ["win"],
    "loses": ["lose"],
    "up": ["ahead"],
    "fewer than": ["less than"],
}

_TO_NINETEEN = [
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
ORDINALS = [
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth"),
]
# These are words of the grammar, since at a crapless table "twelve" is one bet and "12" another.
ONE_ROLL_BETS = {"2": "two", "3": "three", "11": "eleven", "12": "twelve"}


def spelled_numbers() -> dict[str, str]:
    """Such as "6" for "six", "25" for "twenty five" and "2nd" for "second"."""
    numbers = {word: value for value, word in enumerate(_TO_NINETEEN, 1)}
    for tens, word in enumerate(_TENS, 2):
        numbers[word] = 10 * tens
        numbers |= {f"{word} {_TO_NINETEEN[ones - 1]}": 10 * tens + ones for ones in range(1, 10)}
    numbers |= {f"{_TO_NINETEEN[count - 1]} hundred": 100 * count for count in range(1, 10)}
    numbers["a hundred"] = 100
    spelled = {word: str(n) for word, n in numbers.items() if word not in ONE_ROLL_BETS.values()}
    return spelled | {word: f"{place}th" for place, word in enumerate(ORDINALS, 1)}
