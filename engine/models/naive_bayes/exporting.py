"""Naive Bayes in scikit-learn, which has one class for numbers and another for categories."""

from engine.models.naive_bayes.model import NaiveBayesState
from engine.steppers.trainer.learner import call

_LEAST_SMOOTHING = 1e-10  # it takes the logarithm of each count
_MIXED = '''import numpy as np
from scipy import special


class MixedNB(base.ClassifierMixin, base.BaseEstimator):
    """GaussianNB for the first `numbers` columns, times CategoricalNB for the others."""

    def __init__(self, numbers, alpha, floor):
        self.numbers, self.alpha, self.floor = numbers, alpha, floor

    def fit(self, x, y):
        self.classes_, sizes = np.unique(y, return_counts=True)
        self.log_prior_ = np.log(sizes / len(y))
        self.varying_ = np.flatnonzero(np.ptp(x[:, : self.numbers], axis=0))
        if len(self.varying_):
            self.normals_ = naive_bayes.GaussianNB(var_smoothing=0).fit(x[:, self.varying_], y)
            least, raised = np.outer(self.floor, x[:, self.varying_].var(axis=0))
            self.normals_.var_ = np.where(self.normals_.var_ > least, self.normals_.var_, raised)
        self.log_shares_ = [
            naive_bayes.CategoricalNB(alpha=self.alpha).fit(codes[:, None], y).feature_log_prob_[0]
            for codes in x[:, self.numbers :].T
        ]
        return self

    def predict_proba(self, x):
        scores = np.tile(self.log_prior_, (len(x), 1))
        if len(self.varying_):
            scores = self.normals_.predict_joint_log_proba(x[:, self.varying_])
        for logs, codes in zip(self.log_shares_, x[:, self.numbers :].T.astype(int)):
            scores += np.where(codes >= 0, logs[:, codes], 0).T  # an unseen category says nothing
        return special.softmax(scores, axis=1)

    def predict(self, x):
        return self.classes_[self.predict_proba(x).argmax(axis=1)]
'''


def sklearn(state: NaiveBayesState) -> str:
    design, alpha = state.design, max(state.settings.smoothing, _LEAST_SMOOTHING)
    numbers = state.data.width - len(design.counts)
    if not numbers and all(counts.any(axis=0).all() for counts in design.counts.values()):
        return call("naive_bayes.CategoricalNB", alpha=alpha)
    if (
        len(design.measured) == state.data.width
        and (state.variances == design.class_variances).all()
    ):
        return call("naive_bayes.GaussianNB", var_smoothing=0)
    return f"{_MIXED}\n{call('MixedNB', numbers=numbers, alpha=alpha, floor=state.floor)}"
