"""A goal is judged where the hand lets go, and its ticks say what holds now."""

from dataclasses import replace

from engine.lessons.draft import Draft
from engine.lessons.files import course
from engine.lessons.lesson import Condition, Goal
from playground.panels.points_table import PointsPanel
from playground.search.index import LESSON, search
from playground.tabs.trainer.compare.panel import ComparePanel
from playground.widgets.metrics_view import MetricsView


def test_dragging_through_a_goal_does_not_pass_it(open_app):
    user = open_app("pca")
    tutor = user.window.tutor
    tutor.start_course("05-classification-losses")
    tutor.attempt.go_to(2)
    user.frames(3)

    def drag(*margins):
        user.session.begin_gesture()
        for margin in margins:
            user.session.change(margin=margin)
            user.frames(3)
            assert tutor.panel.checklist.held == [margin > 0, margin <= 0.5]
        user.session.end_gesture()
        user.frames(3)

    drag(-1, 0.25, 2)
    assert not tutor.panel.next.isEnabled()
    drag(0.25)
    assert tutor.panel.verdict.text() == "✓ Goal reached."
    drag(2)
    assert "earlier" in tutor.panel.verdict.text() and tutor.panel.next.isEnabled()


def test_editing_a_bound_keeps_the_label_and_the_shown_value():
    lesson = course()["07-threshold"]
    label = {"en": "F₁ is 0.35.", "zh_CN": "达到35%"}
    goal = Goal(reach=[Condition(metric="f_score", at_least=0.35, label=label, shows_value=True)])
    step = lesson.steps[3].model_copy(update={"goal": goal})
    [draft] = Draft.of(lesson.model_copy(update={"steps": [step]}), "en").steps
    draft.goal = replace(draft.goal, value="0.3")
    [edited] = draft.finished().goal.reach
    assert (edited.at_least, edited.shows_value) == (0.3, True)
    assert edited.label == {"en": "F₁ is 0.3.", "zh_CN": "达到30%"}


def test_another_name_of_a_term_finds_its_lesson(open_app):
    open_app("pca")
    found = [entry.key for entry in search("SGD", "pca")[:3] if entry.kind == LESSON]
    assert found == ["10-stochastic-descent"]


def test_a_step_offers_nothing_that_it_does_not_talk_about(open_app):
    user = open_app("pca")

    def shown(key, kind):
        user.window.tutor.start_course(key)
        user.frames(3)
        return user.tab.findChild(kind)

    compare = shown("34-cross-validation", ComparePanel)
    assert compare.rounds.isVisible() and compare.rounds.content == 5
    assert not compare.table.isVisible() and not compare.use_best.isVisible()
    points = shown("35-decision-trees", PointsPanel)
    assert points.table.isRowHidden(14) and not points.clear.isVisible()
    metrics = shown("06-precision-and-recall", MetricsView)
    assert metrics.matrix.isVisible() and not metrics.table.isVisible()
