"""Sees on a real pseudo-terminal that no solver takes a line that Linux may have cut.

Usage: terminal.py FOLDER, where FOLDER holds the three solvers. It needs BusyBox. Safe Rust cannot
open such a terminal with the standard library alone, so this is not among the tests.
"""

import contextlib
import os
import re
import shlex
import subprocess
import sys
import tempfile
import termios
import threading
import time
from pathlib import Path

# Linux keeps this much of a line, and the solvers take at most MOST_BYTES.
KEPT_BYTES: int = 4095
MOST_BYTES: int = 4000
ADVICE: str = "the terminal may have cut the line, so save the input with an editor and use < FILE"
BACKSPACE: str = "\x7f"
CTRL_D: str = "\x04"

# The exit status, the output and the messages.
Outcome = tuple[int, str, str]


def words(command: str) -> list[str]:
    program, *arguments = command.split()
    return [str(Path(sys.argv[1], program).absolute()), *arguments]


def through_a_pipe(command: str, text: str) -> Outcome:
    done = subprocess.run(words(command), input=text, capture_output=True, encoding="utf-8", timeout=60)
    return done.returncode, done.stdout, done.stderr


def from_a_file(command: str, text: str) -> Outcome:
    with tempfile.TemporaryFile(buffering=0) as file:
        file.write(text.encode())
        file.seek(0)
        done = subprocess.run(words(command), stdin=file, capture_output=True, encoding="utf-8", timeout=60)
    return done.returncode, done.stdout, done.stderr


def on_a_terminal(command: str, text: str, name: str | None = None) -> Outcome:
    """The solver reads the terminal under that name, or else under its own in /dev/pts."""
    keyboard, terminal = os.openpty()
    settings = termios.tcgetattr(terminal)
    # Nobody reads the echo, which could fill the terminal.
    settings[3] &= ~termios.ECHO
    termios.tcsetattr(terminal, termios.TCSANOW, settings)
    # The first terminal that a new session opens becomes its /dev/tty.
    own_name = os.ttyname(terminal)
    shell = ["sh", "-c", f'exec 3<>{own_name} <{name or own_name} "$@"', "sh"]
    pipe = subprocess.PIPE
    solver = subprocess.Popen(
        shell + words(command), stdout=pipe, stderr=pipe, encoding="utf-8", start_new_session=True
    )
    try:
        os.write(keyboard, (text + CTRL_D).encode())
        output, messages = solver.communicate(timeout=60)
    finally:
        solver.kill()
        os.close(keyboard)
        os.close(terminal)
    return solver.returncode, output, messages


def pasted_with_its_command(command: str, text: str) -> Outcome:
    """The shell's line editor has the terminal in raw mode while the start of the paste arrives."""
    keyboard, terminal = os.openpty()
    has_prompted = threading.Event()

    def read_the_screen() -> None:
        # The read fails once nobody has the terminal open.
        with contextlib.suppress(OSError):
            while shown := os.read(keyboard, 1 << 16):
                if b">" in shown:
                    has_prompted.set()

    screen = threading.Thread(target=read_the_screen)
    screen.start()
    with tempfile.TemporaryDirectory() as folder:
        streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
        settings = {"PATH": os.environ["PATH"], "HOME": folder, "PS1": ">"}
        shell = subprocess.Popen(["busybox", "ash", "-i"], cwd=folder, env=settings, start_new_session=True, **streams)
        try:
            expect("the shell's prompt", has_prompted.wait(timeout=60), True)
            os.write(keyboard, f"exec {shlex.join(words(command))} >output 2>messages\n{text}".encode())
            # Ctrl-D ends the input only once the shell has left raw mode.
            deadline = time.monotonic() + 60
            while not termios.tcgetattr(terminal)[3] & termios.ICANON and time.monotonic() < deadline:
                time.sleep(0.001)
            os.write(keyboard, CTRL_D.encode())
            status = shell.wait(timeout=60)
        finally:
            shell.kill()
            os.close(terminal)
            screen.join()
            os.close(keyboard)
        output, messages = (Path(folder, name).read_text(encoding="utf-8") for name in ["output", "messages"])
    return status, output, messages


def expect(title: str, found: object, expected: object) -> None:
    if found != expected:
        sys.exit(f"{title}: expected {expected!r:.300}, found {found!r:.300}")


def refusal(command: str, line: int, length: int = KEPT_BYTES) -> str:
    cause = f"expected at most {MOST_BYTES} bytes, found {length}; {ADVICE}"
    return f"{command.split()[0]}: line {line}: {cause}\n"


def check_batch_input() -> None:
    # The long line stands between `before` and `after`, and is `start` filled up with `filler`.
    for command, before, start, filler, after in [
        ("zoac", "", "z o", " ", "zoac\n"),
        ("zoac", "z o\n", "", "q", ""),
        ("zoac", "z o\n", "  ", "q", ""),
        ("word-quiz", "word a\n", "", "x", "a\n"),
        ("ladder", "a,b\n", "x,y", ",", "1\n1\nall\n"),
    ]:
        _, due_before, _ = through_a_pipe(command, before)
        for length in [MOST_BYTES, MOST_BYTES + 1, KEPT_BYTES, KEPT_BYTES + 1, 3 * KEPT_BYTES]:
            message = refusal(command, before.count("\n") + 1, min(length, KEPT_BYTES))
            cut = (1, due_before.split("게임중단")[0], message)
            text = f"{before}{start.ljust(length, filler)}\n{after}"
            whole = through_a_pipe(command, text)
            expect(f"{command} through a pipe", whole[0], 0)
            for name in [None, "/dev/tty"]:
                found = on_a_terminal(command, text, name)
                expect(f"{command}, {length} bytes", found, whole if length <= MOST_BYTES else cut)


def check_a_large_draw() -> None:
    # The cut falls after a whole ticket, and inside a syllable of the Korean names.
    for prefix in ["", "김철수"]:
        row = ",".join(f"{prefix}{number}" for number in range(1000, 2000))
        found = on_a_terminal("ladder", f"{row}\n{row}\n2 seed 1 name-limit 7\n")
        expect(f"names like {prefix}1000", found, (1, "", refusal("ladder", 1)))


def check_backspace_after_a_long_paste() -> None:
    for presses in [1, 2, KEPT_BYTES - MOST_BYTES - 1]:
        found = on_a_terminal("zoac", f"q p\n{'q' * 5000}{BACKSPACE * presses}\n")
        expect(f"{presses} times Backspace", found, (1, "", refusal("zoac", 2, KEPT_BYTES - presses)))
    found = on_a_terminal("zoac", f"q p\n{'q' * (MOST_BYTES + 1)}{BACKSPACE}\n")
    expect("Backspace in a line that was not cut", found, (0, f"{MOST_BYTES}\n", ""))

    # Each row is pasted with a last comma, which Backspace removes.
    row = ",".join(str(number) for number in range(1000, 2000))
    for command, rest in [("ladder", "2 seed 1\nall\n"), ("ladder --play --seed 1", "2\nall\n")]:
        status, output, messages = on_a_terminal(command, f"{row},{BACKSPACE}\n" * 2 + rest)
        first = messages.partition("\n")[0] + "\n"
        expect(command, (status, "사다리 결과" in output, first), (1, False, refusal(command, 1, KEPT_BYTES - 1)))
        status, output, _ = from_a_file(command, f"{row}\n" * 2 + rest)
        expect(f"{command} < FILE", (status, output.count(" : ")), (0, 1000))


def check_a_line_that_the_input_ends() -> None:
    found = on_a_terminal("zoac", "z o\n" + "q" * 2 * KEPT_BYTES + CTRL_D)
    expect("a text with no line end", found, (1, "", refusal("zoac", 2)))


def check_dialogues() -> None:
    for command, start, answers in [
        ("word-quiz --play --word ab", "x", "a\nb\n"),
        ("ladder --play --seed 1", "c,d", "a,b\nx,y\n1\nall\n"),
    ]:
        # A control character is a wrong answer too, after which the same game must follow.
        _, game, _ = through_a_pipe(command, f"\x1b\n{answers}")
        for presses in [0, 1]:
            found = on_a_terminal(command, f"{start.ljust(2 * KEPT_BYTES)}{BACKSPACE * presses}\n{answers}")
            expect(command, found, (0, game, refusal(command, 1, KEPT_BYTES - presses)))


def check_lines_in_pieces() -> None:
    # The line stands between `before` and `after`, and is `start` followed by `filler`.
    for command, before, start, filler, after in [
        ("zoac", "q p\n", "q", "q", ""),
        ("word-quiz", "word ab\n", "x", "x", "a\nb\n"),
        ("ladder", "a,b\n", "x,y", ",", "1\n1\nall\n"),
        ("word-quiz --play --word ab", "b\n", "x", "x", "a\n"),
        ("ladder --play --seed 1", "a,b\nx,y\n1\n", "a", "a", "all\n"),
    ]:
        line = before.count("\n") + 1
        # The status and the output are those of any refused line, such as a control character.
        status, output, _ = through_a_pipe(command, f"{before}\x1b\n{after}")
        # Ctrl-D sends what was typed so far, and the terminal cuts each such piece by itself.
        for first, second in [(5000, 1), (len(start), 5000), (5000, 5000), (3999, 2), (3999, 1), (len(start), 1)]:
            text = f"{before}{start.ljust(first, filler)}{CTRL_D}{filler * second}\n{after}"
            length = min(first, KEPT_BYTES) + min(second, KEPT_BYTES)
            whole = through_a_pipe(command, text.replace(CTRL_D, ""))
            expect(f"{command} through a pipe", whole[0], 0)
            due = whole if length <= MOST_BYTES else (status, output, refusal(command, line, length))
            expect(f"{command}, pieces of {first} and {second}", on_a_terminal(command, text), due)

        text = f"{before}{start.ljust(100, filler)}\n{after}"
        expect(f"{command}, a short paste", pasted_with_its_command(command, text), through_a_pipe(command, text))
        found = pasted_with_its_command(command, f"{before}{start.ljust(10_000, filler)}\n{after}")
        # How much of the line arrives depends on when the shell leaves raw mode.
        arrived = re.search(r"found (\d+);", found[2])
        message = refusal(command, line, int(arrived[1]) if arrived else KEPT_BYTES)
        expect(f"{command}, a long paste", found, (status, output, message))


check_batch_input()
check_a_large_draw()
check_backspace_after_a_long_paste()
check_a_line_that_the_input_ends()
check_dialogues()
check_lines_in_pieces()
print("Each solver refuses a line that the terminal may have cut.")
