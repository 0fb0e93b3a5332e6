"""Spanish, with drawn cards, colours, pauses, random praise and digits in its prompt."""

import os
import random
import time

FIGURAS = {11: "J", 12: "Q", 13: "K", 14: "A"}


def dibujar(vistas):
    os.system("cls" if os.name == "nt" else "clear")
    caras = [FIGURAS.get(carta, carta) for carta in cards[:vistas]] + ["?"] * len(cards[vistas:])
    print("┌──┐" * len(caras))
    print("".join(f"│\033[31m{cara:>2}\033[0m│" for cara in caras))
    print("└──┘" * len(caras))


def preguntar(turno):
    while True:
        try:
            return {"h": 1, "l": -1, "s": 0}[input(f"Turno {turno} de 5: ").lower().strip()]
        except:
            print("¿Cómo?")


def terminar(puntos):
    print("Las cartas eran", cards)
    print(f"\033[1;32mPuntos: {puntos}/{len(cards) - 1}\033[0m")
    print("¡Adiós!")
    exit()


def main():
    dibujar(1)
    for turno in range(1, len(cards)):
        signo = preguntar(turno)
        if not signo:
            terminar(turno - 1)
        time.sleep(random.uniform(1, 3))
        dibujar(turno + 1)
        if (cards[turno] - cards[turno - 1]) * signo <= 0:
            terminar(turno - 1)
        print(random.choice(["¡Bien!", "¡Olé!", "¡100 puntos de estilo!"]))
    terminar(len(cards) - 1)


if __name__ == "__main__":
    main()
