//! The text of `weights.txt`: sections in brackets, and in each a name and its numbers on a line.
//!
//! Numbers are in five-hundredths. A name that the file lacks, such as a new alien's, counts for
//! nothing until the next training.

use std::collections::HashMap;
use std::fmt;

use warpfall_rules::Alien;

use super::brain::{AlienRecord, Brain, Skill};
use super::features::input_names;
use super::network::{HIDDEN, Network, Row};

const STEPS_IN_ONE: f32 = 500.0;
const OUTPUT: &str = "Output";
const ALIENS: &str = "Aliens";

type Lines<'a> = HashMap<&'a str, Vec<f32>>;

fn section<'a>(text: &'a str, title: &str) -> Lines<'a> {
    let heading = format!("[{title}]");
    let body = text.lines().skip_while(|line| *line != heading).skip(1);
    let read = |line: &'a str| {
        let (name, numbers) = line.split_once(' ')?;
        let numbers = numbers.split(' ').filter_map(|word| word.parse::<i16>().ok());
        Some((name, numbers.map(|steps| f32::from(steps) / STEPS_IN_ONE).collect()))
    };
    body.map_while(read).collect()
}

fn write_line(out: &mut fmt::Formatter, name: &str, numbers: &[f32]) -> fmt::Result {
    out.write_str(name)?;
    for number in numbers {
        write!(out, " {}", (number * STEPS_IN_ONE).round() as i16)?;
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
                lines
                    .get(name)
                    .and_then(|numbers| Row::try_from(&numbers[..]).ok())
                    .unwrap_or([0.0; HIDDEN])
            };
            *network =
                Network { rows: names.iter().map(|name| row(name)).collect(), output: row(OUTPUT) };
        }
        let lines = section(text, ALIENS);
        for (alien, record) in Alien::ALL.iter().zip(&mut brain.records) {
            if let Some(&[by_rule_of_thumb, by_instinct, ref on_warp @ ..]) =
                lines.get(alien.name()).map(Vec::as_slice)
            {
                let on_warp = on_warp.try_into().unwrap_or([by_instinct; _]);
                *record = AlienRecord { by_rule_of_thumb, by_instinct, on_warp };
            }
        }
        brain
    }
}

impl fmt::Display for Brain {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "[{ALIENS}]")?;
        for (alien, record) in Alien::ALL.iter().zip(&self.records) {
            let by_style = [record.by_rule_of_thumb, record.by_instinct];
            write_line(out, alien.name(), &[&by_style[..], &record.on_warp].concat())?;
        }
        for (skill, network) in Skill::ALL.iter().zip(&self.networks) {
            writeln!(out, "[{skill:?}]")?;
            write_line(out, OUTPUT, &network.output)?;
            for (name, row) in
                input_names().zip(&network.rows).filter(|named| *named.1 != [0.0; HIDDEN])
            {
                write_line(out, &name, row)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_shipped_file_is_read() {
        let written = Brain::trained().to_string();
        let unread = include_str!("weights.txt").lines().find(|line| !written.contains(line));
        assert_eq!(unread, None);
    }

    #[test]
    fn a_file_without_a_name_leaves_it_at_nothing() {
        assert_eq!(Brain::read("[Aliens]\n[Value]\nNoSuchFeature 1 2 3\n"), Brain::default());
    }
}
