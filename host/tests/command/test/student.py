"""A sound program, in which a test replaces a function or two.

Our own command makes the mazes. The drawing and the menu are Python's.
"""

import os
import subprocess
import sys
import time

MENU = """=== A-Maze-ing ===
1. Re-generate a new maze
2. Show/Hide path from entry to exit
3. Rotate maze colors
4. Quit"""
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
maze, shows_path, colour = "", False, 0


def value(key):
    """Return a value of the configuration, or an empty text."""
    if not os.path.exists(sys.argv[1]):
        return ""
    with open(sys.argv[1]) as file:
        pairs = [line.strip().partition("=") for line in file]
    return {name.upper(): text for name, _, text in pairs}.get(key, "")


def made(*options):
    """Return a maze file's text, or exit with our command's error."""
    command = [os.environ["OURS"], "--batch", sys.argv[1], *options]
    ran = subprocess.run(
        command + ["--output", "-"], text=True, capture_output=True)
    if ran.returncode or not value("OUTPUT_FILE"):
        sys.exit(ran.stderr or "Error: no OUTPUT_FILE")
    print(ran.stderr, end="")
    return ran.stdout


def make():
    return made()


def write(text):
    try:
        with open(value("OUTPUT_FILE"), "w") as file:
            file.write(text)
    except OSError as error:
        sys.exit(f"Error: {error}")


def regenerate():
    global maze
    maze = make()
    write(maze)


def toggle_path():
    global shows_path
    shows_path = not shows_path


def next_colour():
    global colour
    colour += 1


def rows():
    """Return the drawing."""
    grid, _, footer = maze.partition("\n\n")
    entry, _, steps = footer.split()[:3]
    x, y = map(int, entry.split(","))
    path = set()
    for step in steps if shows_path else "":
        x, y = x + STEPS[step][0], y + STEPS[step][1]
        path.add((x, y))
    lines = []
    for y, row in enumerate(grid.split()):
        cells = [int(digit, 16) for digit in row]
        lines.append("".join("+--" if it & 1 else "+  " for it in cells) + "+")
        lines.append("".join(
            " |"[it >> 3] + ("()" if (x, y) in path else "  ")
            for x, it in enumerate(cells)) + "|")
    return lines


def draw():
    print(f"\033[{31 + colour % 6}m" + "\n".join(rows()) + "\033[0m")


def ask():
    print(MENU)
    return input("Choice? (1-4): ")


def actions():
    return {"1": regenerate, "2": toggle_path, "3": next_colour, "4": sys.exit}


def bad_choice():
    print("That is not on the menu.")


def menu():
    while True:
        draw()
        actions().get(ask(), bad_choice)()


def start():
    regenerate()


def main():
    try:
        start()
        menu()
    except (EOFError, KeyboardInterrupt):
        print("Bye")


def crash():
    raise KeyError("bug")


def hang():
    time.sleep(1000)


def spin():
    while True:
        pass
