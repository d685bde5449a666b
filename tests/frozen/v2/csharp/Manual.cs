using System;
using Myomer;

using var design = Design.Stock("black-hawk"); // or Design.Load(bytes, "mine.mtf")
using var player = new Mech(design, new Setup { Id = 0, Seed = 1995 });
using var enemy = new Mech(design, new Setup { Id = 1, Seed = 1995 });
var temperature = design.Gauge("PPC/temperature"); // look names up once

player.Trigger(design.Part("PPC"), held: true);
for (var tick = 0; tick < 6 * 60; tick++) // the body of your fixed update
{
    player.Step();
    enemy.Step();
    while (player.NextEvent(out var happened))
    {
        // Your raycast goes here. This one always hits, travelling north.
        if (happened.Kind == EventKind.Fired)
            enemy.Impact(happened.Shot, point: new(0, 300, 8), direction: new(0, 1, 0));
    }
}
Console.WriteLine($"PPC at {player.Read(temperature):F0} K");
