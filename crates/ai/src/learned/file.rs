//! The text of `weights.txt`: sections in brackets, and in each a name and its numbers on a line.
//!
//! An alien's record is in five-hundredths. A row of a network is a step in hundredths, and then a
//! character for each weight, which keeps the download small. After a larger step than one, a second
//! word has what is left of each weight in five-hundredths: the search feels coarser rounding. A row with
//! a weight over 8 leaves more than that word holds, and so is kept less finely. A name that the file lacks,
//! such as a new alien's, counts for nothing until the next training.

use std::collections::HashMap;
use std::fmt;

use warpfall_rules::Alien;

use super::brain::{AlienRecord, Brain, Skill};
use super::features::input_names;
use super::network::{HIDDEN, Network, Row};

const HUNDREDTH: f32 = 0.01;
const FINE_STEPS_IN_ONE: f32 = 500.0;
const FINE_STEP: f32 = 1.0 / FINE_STEPS_IN_ONE;
/// The character of no steps, in the middle of those that print. The next is one step, and so on.
const NO_STEPS: u8 = b'O';
const MOST_STEPS: f32 = (NO_STEPS - b'!') as f32;
const OUTPUT: &str = "Output";
const ALIENS: &str = "Aliens";

/// The rest of each line, by its name.
fn section<'a>(text: &'a str, title: &str) -> HashMap<&'a str, &'a str> {
    let heading = format!("[{title}]");
    let body = text.lines().skip_while(|line| *line != heading).skip(1);
    body.map_while(|line| line.split_once(' ')).collect()
}

fn read_word(word: &str, step: f32) -> Option<Row> {
    let characters = <[u8; HIDDEN]>::try_from(word.as_bytes()).ok()?;
    Some(characters.map(|character| (f32::from(character) - f32::from(NO_STEPS)) * step))
}

fn word_for(row: &Row, step: f32) -> String {
    let steps = row.iter().map(|weight| (weight / step).round().clamp(-MOST_STEPS, MOST_STEPS));
    steps.map(|steps| char::from((f32::from(NO_STEPS) + steps) as u8)).collect()
}

fn read_row(text: &str) -> Option<Row> {
    let mut words = text.split(' ');
    let step = f32::from(words.next()?.parse::<u8>().ok()?) * HUNDREDTH;
    let rough = read_word(words.next()?, step)?;
    let remainders = words.next().map_or(Some([0.0; _]), |word| read_word(word, FINE_STEP))?;
    Some(std::array::from_fn(|unit| rough[unit] + remainders[unit]))
}

/// Leaves out the row of an input that training never saw.
fn write_row(out: &mut fmt::Formatter, name: &str, row: &Row) -> fmt::Result {
    let largest = row.iter().map(|weight| weight.abs()).fold(0.0, f32::max);
    if largest == 0.0 {
        return Ok(());
    }
    let hundredths = ((largest / HUNDREDTH).round() / MOST_STEPS).ceil().max(1.0);
    let step = hundredths * HUNDREDTH;
    write!(out, "{name} {hundredths} {}", word_for(row, step))?;
    if hundredths > 1.0 {
        let remainders = row.map(|weight| weight - (weight / step).round() * step);
        write!(out, " {}", word_for(&remainders, FINE_STEP))?;
    }
    writeln!(out)
}

fn read_record(text: &str) -> Option<AlienRecord> {
    let read = |word: &str| Some(f32::from(word.parse::<i16>().ok()?) / FINE_STEPS_IN_ONE);
    let numbers: Vec<_> = text.split(' ').map(read).collect::<Option<_>>()?;
    let &[by_rule_of_thumb, by_instinct, ref on_warp @ ..] = &numbers[..] else { return None };
    let on_warp = on_warp.try_into().unwrap_or([by_instinct; _]);
    Some(AlienRecord { by_rule_of_thumb, by_instinct, on_warp })
}

fn write_record(out: &mut fmt::Formatter, alien: Alien, record: &AlienRecord) -> fmt::Result {
    out.write_str(alien.name())?;
    for number in [record.by_rule_of_thumb, record.by_instinct].iter().chain(&record.on_warp) {
        write!(out, " {}", (number * FINE_STEPS_IN_ONE).round() as i16)?;
    }
    writeln!(out)
}

impl Brain {
    pub(super) fn read(text: &str) -> Self {
        let mut brain = Brain::default();
        let names: Vec<_> = input_names().collect();
        for (skill, network) in Skill::ALL.iter().zip(&mut brain.networks) {
            let lines = section(text, &format!("{skill:?}"));
            let row = |name: &str| {
                lines.get(name).and_then(|line| read_row(line)).unwrap_or([0.0; HIDDEN])
            };
            *network =
                Network { rows: names.iter().map(|name| row(name)).collect(), output: row(OUTPUT) };
        }
        let lines = section(text, ALIENS);
        for (alien, record) in Alien::ALL.iter().zip(&mut brain.records) {
            *record = lines.get(alien.name()).and_then(|line| read_record(line)).unwrap_or(*record);
        }
        brain
    }
}

impl fmt::Display for Brain {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "[{ALIENS}]")?;
        for (&alien, record) in Alien::ALL.iter().zip(&self.records) {
            write_record(out, alien, record)?;
        }
        for (skill, network) in Skill::ALL.iter().zip(&self.networks) {
            writeln!(out, "[{skill:?}]")?;
            write_row(out, OUTPUT, &network.output)?;
            for (name, row) in input_names().zip(&network.rows) {
                write_row(out, &name, row)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Dice;

    use super::*;

    #[test]
    fn every_line_of_the_shipped_file_is_read() {
        let (shipped, written) = (include_str!("weights.txt"), Brain::trained().to_string());
        let nothing = format!(" 1 {}", word_for(&[0.0; HIDDEN], HUNDREDTH));
        let names = |text| {
            str::lines(text)
                .filter(|line| !line.ends_with(&nothing))
                .filter_map(|line| line.split(' ').next())
        };
        assert_eq!(names(shipped).zip(names(&written)).find(|(name, read)| name != read), None);
        assert_eq!(names(shipped).count(), names(&written).count());
    }

    #[test]
    fn the_shipped_weights_are_the_same_when_written_and_read_again() {
        let shipped = Brain::trained();
        let again = Brain::read(&shipped.to_string());
        assert_eq!(again.records, shipped.records);
        let weights = |brain: &Brain| -> Vec<f32> {
            let rows = brain
                .networks
                .iter()
                .flat_map(|network| network.rows.iter().chain([&network.output]));
            rows.flatten().copied().collect()
        };
        for (weight, read) in weights(shipped).into_iter().zip(weights(&again)) {
            assert!((weight - read).abs() <= 0.501 * HUNDREDTH, "{weight} came back as {read}");
        }
    }

    #[test]
    fn a_weight_comes_back_within_half_a_step_of_its_row() {
        let mut dice = Dice::new(1);
        for (largest, step) in [(0.03, 0.01), (0.46, 0.01), (0.9, 0.002), (7.3, 0.002)] {
            let mut brain = Brain::default();
            let row: Row = std::array::from_fn(|_| largest * (2.0 * dice.unit() - 1.0));
            brain.networks[0].output = row;
            let read_back = Brain::read(&brain.to_string()).networks[0].output;
            for (weight, read) in row.into_iter().zip(read_back) {
                assert!((weight - read).abs() <= 0.501 * step, "{weight} came back as {read}");
            }
        }
    }

    #[test]
    fn a_file_without_a_name_leaves_it_at_nothing() {
        assert_eq!(Brain::read("[Aliens]\n[Value]\nNoSuchFeature 1 2 3\n"), Brain::default());
    }
}
