import myomer


def brawler(seen):
    enemy = next((contact for contact in seen.contacts if contact.enemy), None)
    if enemy is None:
        yield {"do": "throttle", "value": 1}
        return
    off = (enemy.bearing - seen.aim_bearing + 180) % 360 - 180
    yield {"do": "turn", "value": max(-1, min(1, off / 5))}
    yield {"do": "throttle", "value": 1 if enemy.distance > 150 else 0}
    yield {"do": "trigger", "held": enemy.sighted and enemy.distance < 500 and abs(off) < 2}
    yield {"do": "flush", "held": seen.mech["mech/hottest"] > 1700}


result = myomer.duel_pilot(brawler, "black-hawk", opponent="rookie", runs=5)
print(result.wins, result.losses, result.draws)

mechs = [{"name": "me", "design": "mad-cat"}, {"name": "it", "design": "black-hawk", "pilot": "bot"}]
arena = myomer.Arena(myomer.Scenario(300, mechs), seed=1, record=True)
arena.command("me", "fail", on="generator:1")
print(arena.play({"me": brawler}).winner, arena.time)
page = myomer.report(arena.finish_recording())

import gymnasium

import myomer.envs

env = gymnasium.make("Myomer/Duel-v0")  # you fly a Black Hawk against the stock bot
observation, info = env.reset(seed=0)
observation, reward, terminated, truncated, info = env.step(env.action_space.sample())
print(env.unwrapped.observation_names[:12], env.unwrapped.action_names)

many = gymnasium.make_vec("Myomer/Duel-v0", 64, role="engineer")  # on every core, or on `threads`
observations, infos = many.reset(seed=0)

both = myomer.envs.parallel_env()  # PettingZoo, with the agents "a" and "b"
observations, infos = both.reset(seed=0)
