"""The Options and Help menus, which need nothing of the table."""

from functools import partial

from retro.games import GAMES
from retro.screens.common.manual import Manual
from retro.screens.common.opening import open_guide
from retro.screens.framework.app import App
from retro.screens.framework.outside import RestoreSize
from retro.screens.games.solitude.menus import MenuItem
from retro.screens.games.solitude.session import SolitudeSession
from retro.screens.widgets.feedback import Feedback
from retro.screens.widgets.switches import DISPLAY, MONITOR, Switch
from retro.storage.settings import Settings

_DIFFICULTY = Switch("Difficulty", Settings.hard, lambda hard: "Hard" if hard else "Normal")
_LAMP = Switch("Winnable Lamp", Settings.solitude_lamp)
_LAMP_WARNING = "The lamp marks each game you open as aided for good."
_HELP_MENU = (
    ("Rules", "R", "Solitude"),
    ("Mouse and Keys", "K", "Solitude Keys"),
    ("Menus", "M", "Solitude Menus"),
    ("Log Files", "L", "Log Files"),
    ("The Challenge", "C", "The Challenge"),
    ("About", "A", "About"),
)


def options_menu(app: App, session: SolitudeSession, feedback: Feedback) -> list[MenuItem]:
    def item(key: str, switch: Switch, remark: str = "") -> MenuItem:
        def step() -> None:
            app.preferences.step(switch.setting)
            if switch.setting is Settings.log:
                session.follow_log_option()
            feedback.say(f"{switch.label} is set to {switch.shown(app.settings)}. {remark}".strip())

        return MenuItem(switch.label, key, step, switch.shown(app.settings))

    def restore_size() -> None:
        app.request(RestoreSize())
        if not app.outside.abilities.restores_size:
            feedback.say("Only a desktop window has a default size.")

    def open_studio() -> None:
        from retro.screens.cards.studio.color_screen import ColorScreen

        app.push(ColorScreen(app, sound=Settings.solitude_sound))

    later = "This applies from the next game, or from Restart." if session.history.made else ""
    lamp_warning = "" if app.settings.solitude_lamp else _LAMP_WARNING
    return [
        item("D", _DIFFICULTY, "This applies from the next game."),
        item("S", Switch("Sound", Settings.solitude_sound)),
        item("L", Switch("Log", Settings.log), later),
        item("M", Switch("Markings", Settings.markings)),
        MenuItem("Default Size", "z", restore_size),
        item("i", DISPLAY)._replace(apart=True),
        item("W", _LAMP)._replace(warning=lamp_warning),
        item("o", MONITOR),
        MenuItem("Card Studio", "C", open_studio, apart=True),
    ]


def help_menu(app: App) -> list[MenuItem]:
    def show(topic: str) -> None:
        app.push(Manual(app, topic))

    topics = [MenuItem(label, key, partial(show, topic)) for label, key, topic in _HELP_MENU]
    return [
        *topics,
        MenuItem("Guided Deal", "G", partial(open_guide, app, GAMES["solitude"]), apart=True),
    ]
