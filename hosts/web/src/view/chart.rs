//! A chart: a filled line in SVG, which stretches, under marks in HTML, whose labels do not.

use super::theme;
use crate::dom::{Fallible, add, add_text, document, set_style};
use stairwell_scene::Chart;
use web_sys::{Element, HtmlElement};

const SVG: &str = "http://www.w3.org/2000/svg";

pub fn add_chart(parent: &HtmlElement, chart: &Chart) -> Fallible {
    let figure = add(parent, "figure", &format!("chart {}", theme::class(chart.tone)))?;
    add_text(&figure, "figcaption", "", &chart.heading)?;
    let plot = add(&figure, "div", "plot")?;
    plot.set_attribute("role", "img")?;
    plot.set_attribute("aria-label", &chart.summary)?;

    let (width, top) = (width(chart), chart.top.max(1));
    let view_box = format!("0 0 {width} {top}");
    let drawing = add_svg(&plot, "svg", &[("viewBox", &view_box), ("preserveAspectRatio", "none")])?;
    let line = points(chart);
    add_svg(&drawing, "polygon", &[("points", &format!("0,{top} {line}{width},{top}"))])?;
    add_svg(&drawing, "polyline", &[("points", &line)])?;
    add_marks(&plot, chart)
}

/// In steps from one value to the next.
fn width(chart: &Chart) -> usize {
    chart.values.len().max(2) - 1
}

/// A lone value is a level line.
fn points(chart: &Chart) -> String {
    let values = chart.values.iter().cycle().take(width(chart) + 1);
    values.enumerate().map(|(x, &value)| format!("{x},{} ", chart.top.max(1).saturating_sub(value))).collect()
}

/// Each reaches to the next, and the style sheet hides a label that does not fit in that.
fn add_marks(plot: &HtmlElement, chart: &Chart) -> Fallible {
    let width = width(chart);
    let share = |steps: usize| format!("{}%", (steps.min(width) * 100) as f32 / width as f32);
    for (index, label) in &chart.marks {
        let next = chart.marks.iter().map(|mark| mark.0).filter(|other| other > index).min();
        let mark = add(plot, "div", "mark")?;
        set_style(&mark, "left", &share(*index))?;
        set_style(&mark, "width", &share(next.unwrap_or(width).saturating_sub(*index)))?;
        add_text(&mark, "span", "", label)?;
    }
    Ok(())
}

fn add_svg(parent: &Element, tag: &str, attributes: &[(&str, &str)]) -> Fallible<Element> {
    let element = document().create_element_ns(Some(SVG), tag)?;
    attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value))?;
    parent.append_child(&element)?;
    Ok(element)
}

#[cfg(test)]
mod tests {
    use super::*;
    use stairwell_scene::{Text, Tone};

    fn line(values: &[u16], top: u16) -> String {
        let (heading, summary) = (Text::default(), Text::default());
        points(&Chart { heading, values: values.into(), top, marks: Vec::new(), tone: Tone::Plain, summary })
    }

    #[test]
    fn the_line_stays_on_the_chart_whatever_the_values() {
        assert_eq!(line(&[10, 12, 4, 0], 10), "0,0 1,0 2,6 3,10 ");
        assert_eq!(line(&[4], 10), "0,6 1,6 ");
        assert_eq!(line(&[0, 0], 0), "0,1 1,1 ");
        assert_eq!(line(&[], 10), "");
    }
}
