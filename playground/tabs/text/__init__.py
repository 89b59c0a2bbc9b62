"""The Text tab."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont

from playground.session import Session
from playground.tabs.text.features import FeaturesPanel
from playground.tabs.text.strings import StringsPanel
from playground.tabs.text.weights import ScorePanel, WeightsPanel
from playground.tabs.text.working import WorkingPanel
from playground.tabs.trainer import LossPanel, TrainerTab
from playground.theme import font, look
from playground.widgets.canvas import CENTRE
from playground.widgets.tile_art import painting_on

_SIGNS = {"email": "a@b", "sentiment": "+ −", "chinese": "好 差"}


class TextTab(TrainerTab):
    model_panels = (FeaturesPanel,)
    stage_panels = (WeightsPanel, ScorePanel)
    lower_panels = (StringsPanel, LossPanel, WorkingPanel)
    model_share = 0.53

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        lettering = QFont(font(bold=True))
        lettering.setPixelSize(28)
        for key, tile in self.gallery.tiles.items():
            with painting_on(tile) as painter:
                painter.setFont(lettering)
                painter.setPen(QColor(look().accent))
                painter.drawText(QRectF(-45, -30, 90, 60), CENTRE, _SIGNS[key])


TAB = TextTab
