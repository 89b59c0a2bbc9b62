"""The Regression tab."""

from playground.tabs.regression.tab import RegressionTab

TAB = RegressionTab
