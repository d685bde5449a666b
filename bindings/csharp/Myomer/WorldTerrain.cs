#nullable enable
using System;
using static Myomer.Interop;
using static Myomer.Native;

namespace Myomer
{
    /// <summary>The ground at one place.</summary>
    public readonly struct WorldSurface
    {
        /// <summary>From its height, and the metres that it rises in a metre east and in a metre north.</summary>
        public WorldSurface(double height, double slopeEast = 0, double slopeNorth = 0) =>
            (Height, SlopeEast, SlopeNorth) = (height, slopeEast, slopeNorth);

        /// <summary>Metres up.</summary>
        public double Height { get; }
        /// <summary>Metres that it rises in a metre east.</summary>
        public double SlopeEast { get; }
        /// <summary>Metres that it rises in a metre north.</summary>
        public double SlopeNorth { get; }

        /// <summary>From the point and the upward normal that an engine's raycast gives.</summary>
        public static WorldSurface FromHit(WorldVector point, WorldVector normal) =>
            new(point.Up, -normal.East / normal.Up, -normal.North / normal.Up);
    }

    /// <summary>A square of ground whose middle is at the origin, with what stands on it.</summary>
    public sealed unsafe class WorldTerrain : NativeObject<MyomerTerrain>
    {
        /// <summary>
        /// Ground of so many metres a side, from a square of heights, up to 513 a side: row by row from the south-west
        /// corner, each row running east. With none it is level. <paramref name="features"/> is a JSON object of
        /// buildings, obstacles, pools and a water_level, as the manual describes.
        /// </summary>
        public WorldTerrain(double size, ReadOnlySpan<double> heights = default, string features = "{}")
            : base(Create(size, heights, features)) { }

        private static MyomerTerrain* Create(double size, ReadOnlySpan<double> heights, string features)
        {
            MyomerTerrain* terrain;
            fixed (double* start = heights)
            fixed (byte* text = Utf8(features))
                Check(myomer_terrain_create(size, start, (nuint)heights.Length, text, &terrain));
            return terrain;
        }

        private MyomerSurface Survey(double east, double north)
        {
            using var me = Hold();
            var surface = new MyomerSurface { size = (uint)sizeof(MyomerSurface) };
            Check(myomer_terrain_surface(me, east, north, &surface));
            return surface;
        }

        /// <summary>The ground at a place, whatever stands on it.</summary>
        public WorldSurface Surface(double east, double north)
        {
            var surface = Survey(east, north);
            return new WorldSurface(surface.height, surface.slope_east, surface.slope_north);
        }

        /// <summary>Metres of water over the ground at a place.</summary>
        public double WaterDepth(double east, double north) => Survey(east, north).water_depth;

        /// <summary>Where the line between two points first meets the ground or what stands on it, if it does.</summary>
        public WorldVector? Cast(WorldVector from, WorldVector to)
        {
            using var me = Hold();
            var points = stackalloc double[9];
            from.Write(points);
            to.Write(points + 3);
            bool blocked;
            Check(myomer_terrain_cast(me, points, points + 3, &blocked, points + 6));
            return blocked ? WorldVector.Read(points + 6) : null;
        }

        private protected override void Free(MyomerTerrain* pointer) => myomer_terrain_free(pointer);
    }
}
