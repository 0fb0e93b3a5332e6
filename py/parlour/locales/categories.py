"""The words for the three categories in every language, which the list reader knows all at once.

Don't edit this file: `python3 run.py languages` writes it from the .po files.
"""
# ruff: noqa

TRANSLATIONS: dict[str, list[str]] = {
    "Positive": [
        "إيجابي",
        "Positiva",
    ],
    "affirmative, pos, favourable, favorable, optimistic": [
        "ايجابي، إيجابية، ايجابية، موجب",
        "positivo, positivas, positivos, afirmativa, afirmativo, afirmativas, favorable",
    ],
    "yes, good": [
        "نعم، جيد",
        "sí, buena, bueno",
    ],
    "Vague": [
        "غامض",
        "Dudosa",
    ],
    "neutral, noncommittal, ambiguous, indecisive, undecided, neu": [
        "غامضة، محايد، محايدة، مبهم",
        "dudoso, dudosas, vaga, vago, vagas, neutra, neutro, neutras, ambigua, indecisa",
    ],
    "maybe, unsure, uncertain, unclear": [
        "ربما",
        "quizá, quizás, tal vez",
    ],
    "Negative": [
        "سلبي",
        "Negativa",
    ],
    "neg, contrary, unfavourable, unfavorable, pessimistic": [
        "سلبية، سالب",
        "negativo, negativas, negativos, desfavorable",
    ],
    "no, bad": [
        "لا، سيئ",
        "no, mala, malo",
    ],
}
