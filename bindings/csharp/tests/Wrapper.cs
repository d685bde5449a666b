// The safe wrapper, as installed from its package. A check that fails names itself and ends the program.

using System.Runtime.CompilerServices;
using System.Text;
using System.Text.Json;
using Myomer;

var design = Design.Stock("black-hawk");
Action<Mech>[] tests =
{
    BadInputThrowsWithItsCause, MisuseThrowsAndDoesNotCrash, TextCrossesWhole, ASalvoLandsInItsZone,
    RestoredAndLoadedMechsRunAlike, AReplicantFollows, ThreadsTakeTurns, ATickMakesNoGarbage, AxesGoThereAndBack,
    AnEngineerRestoresPower, ItFallsIntoWater, APanelsButtonWorks, AWarningsCureCures, AdviceIsCommands,
    ASaveIsCarriedOnToAChangedDesign, EveryGaugeIsListed, AShotNamesItsWeaponAndCarriesHeat, AClockGivesWholeTicks,
    ItClimbsAHill, ABotWalksRoundAWall, ABotFiresAtWhatItSees,
};
foreach (var test in tests)
{
    using var mech = new Mech(design);
    test(mech);
}
GC.Collect();
GC.WaitForPendingFinalizers();
Console.WriteLine($"csharp: {tests.Length} passed, 0 failed");

void BadInputThrowsWithItsCause(Mech mech)
{
    Refused(() => design.Gauge("PPC/temprature"), Status.UnknownName, "`PPC/temperature`");
    Refused(() => mech.Command("""{"do": "eject", "on": "PPC"}"""), Status.BadCommand, "PPC");
    Refused(() => mech.Steer(double.NaN, 0), Status.BadCommand, "throttle");
    Refused(() => Design.Load([], "empty.toml"), Status.BadDesign, "empty.toml");
    Refused(() => _ = new Mech(design, new Setup { Ambient = -5 }), Status.BadArgument, "ambient");
    Refused(() => Mech.Load(design, "{"), Status.BadSnapshot, "");
    Check(design.AuthorityOf("""{"do": "reset"}""") == Authority.Instructor);
}

void MisuseThrowsAndDoesNotCrash(Mech mech)
{
    using var cat = Design.Stock("mad-cat");
    Throws<ArgumentException>(() => mech.Read(cat.Gauge("mech/speed")));
    Throws<ArgumentException>(() => mech.Trigger(cat.Parts[0], true));
    Throws<ArgumentException>(() => design.Part("PPC\0 and more"));
    var orphan = new Mech(cat);
    cat.Dispose();
    orphan.Step();
    mech.Dispose();
    Throws<ObjectDisposedException>(() => mech.Step());
}

void TextCrossesWhole(Mech mech)
{
    const string file = """
        format = 1
        name = "Überfalke 鷹"
        extra = { price = 2.5 }
        subsystem = [{ name = "Bank", kind = "heat-bank", thermal_mass = 1e6, conductance = 1, sink_count = 1 }]
        """;
    using var own = Design.Load(Encoding.UTF8.GetBytes(file), "own.toml");
    Check(own.KeyText("mech/name") == "Überfalke 鷹" && own.KeyNumber("mech/extra/price") == 2.5);
    Check(mech.PanelsJson().Length > 4096 && JsonDocument.Parse(mech.PanelsJson()).RootElement.GetArrayLength() > 1);
    Check(mech.ReadWord(design.Gauge("PPC/heat_level")) == "normal");
}

void ASalvoLandsInItsZone(Mech mech)
{
    mech.Trigger(design.Part("SRM1"), true);
    var salvo = Next(mech, EventKind.Fired).Shot;
    mech.Impact(salvo.Share(1), default, default, design.Part("left-leg"));
    var hit = Next(mech, EventKind.Hit);
    Check(hit.Part == design.Part("left-leg") && hit.Shooter == 0 && hit.Shot.Damage == salvo.Damage / salvo.Count);
}

void RestoredAndLoadedMechsRunAlike(Mech mech)
{
    mech.TriggerGroup(0, true);
    mech.Step(300);
    using var snapshot = new Snapshot(mech);
    using var loaded = Mech.Load(design, mech.Save());
    mech.Step(100);
    Check(mech.Digest() != loaded.Digest());
    snapshot.Restore(mech);
    mech.Step(600);
    loaded.Step(600);
    Check(mech.Digest() == loaded.Digest());
}

void AReplicantFollows(Mech mech)
{
    using var master = new Master();
    using var replicant = new Replicant(design);
    replicant.Apply(master.Update(mech));
    mech.Command("""{"do": "fail", "on": "PPC"}""");
    mech.Place(new WorldVector(30, 40, 5), heading: 90, speed: 0);
    mech.Step();
    replicant.Apply(master.Update(mech));
    Check(replicant.NextCue(out var kind, out var part) && kind == EventKind.Destroyed && part?.Name == "PPC");
    Check(!replicant.NextCue(out _, out _) && replicant.Read(design.Gauge("mech/y")) == 40);
    Check(replicant.Pose().Position.Equals(new WorldVector(30, 40, 5)) && !replicant.Pose().Airborne);
    Refused(() => replicant.Apply([]), Status.BadUpdate, "");
}

void AnEngineerRestoresPower(Mech mech)
{
    using var engineer = new Engineer();
    double Foreseen() => JsonDocument.Parse(mech.ForecastJson(30)).RootElement.GetProperty("damage").GetDouble();
    LoseThePpcsGenerator(mech);
    Check(Foreseen() == 0 && !engineer.HoldsFire(mech, design.Part("PPC")));
    for (; mech.Tick() < 1200; mech.Step()) engineer.Tend(mech);
    Check(Foreseen() > 0);
}

void ItFallsIntoWater(Mech mech)
{
    mech.Place(new WorldVector(0, 0, 3), heading: 0, speed: 0, sideways: 2, ground: 0);
    mech.Immerse(0.5);
    mech.Step(10);
    Check(mech.Pose().Airborne && mech.Pose().Velocity.East > 1 && mech.Pose().Velocity.Up < 0);
    Check(Next(mech, EventKind.Landed).Amount > 1 && mech.Read(design.Gauge("mech/immersion")) == 0.5);
    Check(mech.Effects().thrust == 0 && mech.Senses().radar_range > 0);
    Refused(() => mech.Switch(design.Part("PPC"), true), Status.BadCommand, "PPC");
}

void APanelsButtonWorks(Mech mech)
{
    const string label = "<\\\"鷹\\\" & co/>";
    using var own = new Mech(design.Replace($$"""{"PPC/aux_label": "{{label}}"}"""));
    MechPanel Panel() => own.Panels().Single(panel => panel.Part.Name == "PPC");
    PanelButton Cooling() => Panel().Buttons.Single(button => button.Label == "cooling");
    Check(Panel().Label == "<\"鷹\" & co/>" && Panel().Cluster == "energy-weapon" && Panel().Position > 0);
    Check(Panel().Numbers["temperature"] == 77 && Panel().Words["heat_level"] == "normal" && !Panel().Flags["leaking"]);
    Check(Cooling().Lit && !Cooling().Locked);
    own.Command(Cooling().Command);
    own.Step();
    Check(!Cooling().Lit);
}

void LoseThePpcsGenerator(Mech mech)
{
    mech.Command($$"""{"do": "fail", "on": "generator:{{mech.Read(design.Gauge("PPC/generator"))}}"}""");
    mech.Trigger(design.Part("PPC"), true);
    mech.Step(60);
}

void AWarningsCureCures(Mech mech)
{
    bool IsIt(MechWarning warning) => warning.Part == design.Part("PPC") && warning.Problem == "no-power";
    Check(mech.Warnings().Count == 0);
    LoseThePpcsGenerator(mech);
    var warning = mech.Warnings().Single(IsIt);
    Check(warning.Severity == WarningSeverity.Caution && warning.Text.Length > 0 && warning.Due is null);
    mech.Command(warning.Cure!);
    mech.Step(180);
    Check(!mech.Warnings().Any(IsIt));
}

void AdviceIsCommands(Mech mech)
{
    using var engineer = new Engineer();
    LoseThePpcsGenerator(mech);
    var before = mech.Read(design.Gauge("PPC/shots"));
    for (; mech.Tick() < 1200; mech.Step())
        foreach (var command in engineer.Advise(mech)) mech.Command(command);
    Check(mech.Read(design.Gauge("PPC/shots")) > before);
}

void ASaveIsCarriedOnToAChangedDesign(Mech mech)
{
    using var changed = design.Replace("""{"PPC/accuracy": 0.25, "PPC/mark_time": 4}""");
    Check(changed.Part("PPC") is { Accuracy: 0.25, MarkTime: 4, Melee: false, Range: > 0 } && changed.ToToml().Contains("mark_time"));
    Refused(() => design.Replace("""{"PPC/accuracy": 7}"""), Status.BadDesign, "accuracy");
    mech.Command("""{"do": "fail", "on": "PPC"}""");
    mech.Step();
    using var same = Mech.LoadOnto(changed, mech.Save(), out var carried);
    Check(same.Read(changed.Gauge("PPC/damage")) == 1 && carried.Kept.Contains("PPC") && carried.New.Count == 0);
    using var other = Mech.LoadOnto(Design.Stock("mad-cat"), mech.Save(), out carried);
    Check(carried.New.Count > 0 && carried.Dropped.Count > 0 && carried.CommandsDropped == 0);
}

void EveryGaugeIsListed(Mech mech)
{
    var gauge = design.Gauges().Single(gauge => gauge.Path == "PPC/temperature");
    Check(gauge is { Unit: "K", IsNumber: true, Min: 0 } && gauge.Part == design.Part("PPC") && mech.Read(gauge) == 77);
    Check(design.Gauges().All(each => mech.Read(each) >= each.Min) && design.Gauge("mech/x").Part is null);
}

void AShotNamesItsWeaponAndCarriesHeat(Mech mech)
{
    mech.Trigger(design.Part("PPC"), true);
    var shot = Next(mech, EventKind.Fired).Shot;
    Check(design.WeaponOf(shot) == design.Part("PPC") && shot.Heat == 0);
    Check(design.WeaponOf(new Shot(0, DamageType.Collision, 1)) is null);
    shot.Heat = 3;
    Check(shot.Weakened(0.5).Heat == 1.5);
}

void AClockGivesWholeTicks(Mech mech)
{
    using var clock = new MechClock();
    var (first, second) = (clock.Advance(0.025), clock.Advance(0.03));
    Check(first.ticks == 1 && Math.Abs(first.fraction - 0.5) < 1e-6 && second.ticks == 2);
}

void ItClimbsAHill(Mech mech)
{
    mech.SetGround(WorldSurface.FromHit(new WorldVector(0, 0, 10), normal: new WorldVector(0, -0.6, 0.8)));
    mech.SetGravity(4.905);
    mech.Steer(1, 0);
    mech.Step(300);
    var pose = mech.Pose();
    Check(Math.Abs(pose.Position.Up - 10 - 0.75 * pose.Position.North) < 1e-6 && Math.Abs(pose.Speed - 24 / 1.5625) < 1e-6);
    Refused(() => _ = new WorldTerrain(100, [0, 1, 2]), Status.BadArgument, "square");
}

void ABotWalksRoundAWall(Mech mech)
{
    using var terrain = new WorldTerrain(800, features: """{"buildings": [{"x": 0, "y": 100, "width": 200, "length": 20, "height": 30}]}""");
    using var bot = new BotPilot("bot", mech);
    Check(terrain.Cast(new(0, 0, 8), new(0, 200, 8))?.North == 90 && terrain.WaterDepth(0, 0) == 0);
    bot.GoTo(0, 200, radius: 30);
    var widest = 0.0;
    for (; mech.Tick() < 2400; mech.Step())
    {
        bot.Fly(mech, terrain);
        widest = Math.Max(widest, Math.Abs(mech.Pose().Position.East));
    }
    Check(widest > 100 && Math.Abs(mech.Pose().Position.North - 200) < 30);
}

void ABotFiresAtWhatItSees(Mech mech)
{
    using var terrain = new WorldTerrain(2000);
    using var bot = new BotPilot("ace", mech).Copy();
    foreach (var hidden in new[] { true, false })
    {
        for (var tick = 0; tick < 360; tick++)
        {
            bot.See(7, design, new WorldVector(0, 450, 0), hidden: hidden);
            bot.Fly(mech, terrain);
            mech.Step();
        }
        Check(mech.Read(design.Gauge("PPC/shots")) > 0 != hidden);
    }
}

void ThreadsTakeTurns(Mech mech)
{
    Parallel.For(0, 2000, _ => mech.Step());
    Check(mech.Tick() == 2000);
}

void ATickMakesNoGarbage(Mech mech)
{
    var gauge = design.Gauge("PPC/temperature");
    long Play()
    {
        var before = GC.GetAllocatedBytesForCurrentThread();
        for (var tick = 0; tick < 600; tick++)
        {
            mech.Steer(1, mech.Pose().Heading / 720);
            mech.TriggerGroup(0, mech.Read(gauge) < 900);
            mech.Step();
            while (mech.NextEvent(out _)) { }
        }
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
    Play();
    Check(Play() == 0);
}

void AxesGoThereAndBack(Mech mech)
{
    var point = new WorldVector(east: 1, north: 2, up: 3);
    Check(point.ToUnity() == (1, 3, 2) && WorldVector.FromUnity(1, 3, 2).Equals(point));
    Check(point.ToGodot() == (1, 3, -2) && WorldVector.FromGodot(1, 3, -2).Equals(point));
}

static MechEvent Next(Mech mech, EventKind kind)
{
    for (; mech.Tick() < 6000; mech.Step())
    {
        while (mech.NextEvent(out var happened))
            if (happened.Kind == kind) return happened;
    }
    throw new InvalidOperationException($"no {kind} event came");
}

static void Check(bool holds, [CallerArgumentExpression(nameof(holds))] string text = "")
{
    if (!holds) throw new InvalidOperationException($"failed: {text}");
}

static T Throws<T>(Action call) where T : Exception
{
    try { call(); }
    catch (T thrown) { return thrown; }
    throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
}

static void Refused(Action call, Status status, string words)
{
    var thrown = Throws<MyomerException>(call);
    if (thrown.Status != status || !thrown.Message.Contains(words)) throw thrown;
}
