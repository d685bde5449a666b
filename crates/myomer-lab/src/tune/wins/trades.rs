//! Trades of equal tonnage among heat sinks, ammunition, armour and the weapons aboard.

use myomer::Design;
use myomer_formats::refit::{self, Category, Change, Fit, Mounted, Order, RecordSheet};

use crate::job::Meter;
use crate::rating;
use crate::text::{in_words, list};

/// Half tons of armour that may be dropped to make up the weight of one more weapon.
const MOST_TO_MAKE_UP: u32 = 4;
/// A trade that costs more of the rating than this is not worth a fight.
const LEAST_RATING: f64 = 0.98;

/// Something to drop or to add. Weights are in half tons, the smallest step of a record sheet.
#[derive(Clone)]
struct Goods {
    /// None for tons that are spare.
    order: Option<Order>,
    half_tons: u32,
    words: String,
    /// What it is one of, so that a trade does not add back what it drops.
    sort: String,
}

/// Refitted designs with their trades in words, the best rated first, and the number of trades that were tried.
pub(super) fn propose(
    design: &Design,
    ambient: f64,
    budget: u64,
    meter: &Meter,
) -> (Vec<(Design, String)>, u64) {
    let Ok(sheet) = RecordSheet::of(design) else { return (Vec::new(), 0) };
    let mut trades: Vec<(Vec<Goods>, Vec<Goods>)> = Vec::new();
    for drop in drops(design, &sheet) {
        trades.extend(spend(&sheet, &drop));
    }
    trades.truncate(budget as usize);
    let rate = |design: &Design| rating::assess(design, ambient).0.rating;
    let tried = meter.map(&trades, |(dropped, added)| {
        let refitted = make(design, dropped, added)?;
        Some((rate(&refitted), refitted, describe(dropped, added)))
    });
    let (count, least) = (tried.len() as u64, LEAST_RATING * rate(design));
    let mut worthy: Vec<_> = tried.into_iter().flatten().filter(|(rating, ..)| *rating >= least).collect();
    worthy.sort_by(|one, other| other.0.total_cmp(&one.0));
    worthy.dedup_by(|one, other| one.1 == other.1);
    (worthy.into_iter().map(|(_, design, words)| (design, words)).collect(), count)
}

/// None if it does not fit, or if the tons do not come out even.
fn make(design: &Design, dropped: &[Goods], added: &[Goods]) -> Option<Design> {
    let orders = |goods: &[Goods]| goods.iter().filter_map(|it| it.order.clone()).collect::<Vec<_>>();
    let removals = orders(dropped).into_iter().map(|order| Change::Remove(order.with_ammo()));
    let changes: Vec<Change> = removals.chain(orders(added).into_iter().map(Change::Add)).collect();
    let refit = refit::apply(design, &changes, Fit::Required).ok()?;
    (refit.tons_freed - refit.tons_taken < 0.5).then_some(refit.design)
}

fn describe(dropped: &[Goods], added: &[Goods]) -> String {
    let words = |goods: &[Goods]| list(&goods.iter().map(|it| &it.words).collect::<Vec<_>>());
    match dropped {
        [spare] if spare.order.is_none() => format!("add {}", words(added)),
        _ => format!("drop {}, add {}", words(dropped), words(added)),
    }
}

/// Each way to free some weight.
fn drops(design: &Design, sheet: &RecordSheet) -> Vec<Goods> {
    let mut drops = Vec::new();
    for (weapon, aboard) in tally(sheet, Category::Weapon) {
        for count in few_or_all(aboard) {
            let mut goods = items(weapon, count, count == aboard);
            // A refit says what ammunition goes with the weapons.
            let removal = goods.order.clone().map(|order| Change::Remove(order.with_ammo()));
            let Ok(without) = refit::apply(design, removal.as_slice(), Fit::Required) else { continue };
            if without.ammo_dropped > 0 {
                goods.words += if count == 1 { " and its ammunition" } else { " and their ammunition" };
            }
            drops.push(Goods { half_tons: half_tons(without.tons_freed), ..goods });
        }
    }
    for (bin, aboard) in tally(sheet, Category::Ammo) {
        let for_the_same = sheet.items.iter().filter(|item| item.feeds.is_some() && item.feeds == bin.feeds);
        let spare = aboard.min((for_the_same.count() as u32).checked_sub(1).unwrap_or(aboard));
        drops.extend(few_or_all(spare).map(|count| items(bin, count, false)));
    }
    drops.extend(few_or_all(sheet.heat_sinks.saturating_sub(sheet.free_sinks)).map(sinks));
    drops.extend([2, 4].map(armour));
    drops.push(Goods {
        order: None,
        half_tons: half_tons(sheet.spare_tons),
        words: String::new(),
        sort: String::new(),
    });
    drops.retain(|goods| goods.half_tons > 0);
    drops
}

/// Each way to spend what a drop frees, as what is dropped and what is added.
fn spend(sheet: &RecordSheet, drop: &Goods) -> Vec<(Vec<Goods>, Vec<Goods>)> {
    let freed = drop.half_tons;
    let room: u32 = sheet.locations.iter().map(|at| at.most_armor.saturating_sub(at.armor)).sum();
    let most_armour = half_tons(f64::from(room) * sheet.armor_tons / f64::from(sheet.armor.max(1)) + 0.25);
    let mut purchases = vec![sinks(freed / 2), armour(freed.min(most_armour))];
    for (item, _) in tally(sheet, Category::Weapon).into_iter().filter(|(weapon, _)| !weapon.rear) {
        let fitting = (f64::from(freed) / 2.0 / item.tons.max(0.25)) as u32;
        // Half as many leaves tons for the sinks that they need.
        purchases.extend([fitting.max(1), fitting / 2].map(|count| items(item, count, false)));
    }
    let bins = tally(sheet, Category::Ammo).into_iter().filter(|(bin, _)| bin.feeds.is_some());
    purchases.extend(bins.map(|(bin, _)| items(bin, 1, false)));
    purchases.retain(|goods| goods.half_tons > 0 && goods.sort != drop.sort);

    let mut trades = Vec::new();
    for goods in purchases {
        let mut trade = |dropped: Option<Goods>, added: [Option<Goods>; 2]| {
            let added =
                [Some(goods.clone())].into_iter().chain(added).flatten().filter(|it| it.half_tons > 0);
            trades.push(([drop.clone()].into_iter().chain(dropped).collect(), added.collect()));
        };
        match freed.checked_sub(goods.half_tons) {
            Some(0) => trade(None, [None, None]),
            Some(left) => {
                let may_add =
                    |more: Goods| Some(more).filter(|it| it.sort != goods.sort && it.sort != drop.sort);
                let plates = if goods.sort == ARMOUR { 0 } else { left.min(most_armour) };
                for plates in if plates > left % 2 { vec![left % 2, plates] } else { vec![left % 2] } {
                    trade(None, [may_add(sinks((left - plates) / 2)), may_add(armour(plates))]);
                }
            }
            None if goods.half_tons - freed <= MOST_TO_MAKE_UP && drop.sort != ARMOUR => {
                trade(Some(armour(goods.half_tons - freed)), [None, None]);
            }
            None => {}
        }
    }
    trades
}

/// One item of each name and facing, with how many are aboard.
fn tally(sheet: &RecordSheet, category: Category) -> Vec<(&Mounted, u32)> {
    let mut tally: Vec<(&Mounted, u32)> = Vec::new();
    for item in sheet.items.iter().filter(|item| item.category == category) {
        match tally.iter_mut().find(|(known, _)| (&known.name, known.rear) == (&item.name, item.rear)) {
            Some((_, count)) => *count += 1,
            None => tally.push((item, 1)),
        }
    }
    tally
}

fn few_or_all(all: u32) -> impl Iterator<Item = u32> {
    [1, 2, 4].into_iter().filter(move |few| *few < all).chain((all > 0).then_some(all))
}

fn half_tons(tons: f64) -> u32 {
    (2.0 * tons + 1e-6) as u32
}

const ARMOUR: &str = "Armor";

fn armour(half_tons: u32) -> Goods {
    let words = format!("{} t of armour", f64::from(half_tons) / 2.0);
    Goods { order: Some(Order::new(ARMOUR).count(half_tons)), half_tons, words, sort: ARMOUR.into() }
}

fn sinks(count: u32) -> Goods {
    let name = "Heat Sink";
    Goods {
        order: Some(Order::new(name).count(count)),
        half_tons: 2 * count,
        words: in_words(count, "heat sink"),
        sort: name.into(),
    }
}

fn items(item: &Mounted, count: u32, is_all: bool) -> Goods {
    let (tons, name) = (f64::from(count) * item.tons, &item.name);
    let shown = if item.rear { format!("rear {name}") } else { name.clone() };
    let words = match item.category {
        Category::Ammo => format!("{tons} t of {name}"),
        _ if is_all => format!("the {shown}{}", if count == 1 { "" } else { "s" }),
        _ => in_words(count, &shown),
    };
    // Ammunition goes with its weapon, so that none is bought for a weapon that is dropped.
    let sort = item.feeds.clone().filter(|_| item.category == Category::Ammo).unwrap_or(shown);
    Goods {
        order: Some(Order::new(name).count(count).rear(item.rear)),
        half_tons: half_tons(tons),
        words,
        sort,
    }
}
