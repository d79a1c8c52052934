"""Imperial Law: a Nomic, in which the players write the rules and the engine runs them."""

from engine import moved

moved.keep_paths(
    __name__,
    running="interpreter",
    appraisal="bots.appraisal",
    bot="bots.easy",
    strategy="bots.strategy",
    powers="forecast.powers",
    rehearsal="forecast.rehearsal",
)
