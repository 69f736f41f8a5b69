package sudoku.kernel.view;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategorySeries.CategorySeriesRenderStyle;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.CategoryStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;
import sudoku.common.text.TableLayout;
import sudoku.draw.Drawing;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;

/**
 * A chart of a table. The first column runs along the bottom, and each later column of numbers is a series with a
 * marker of its own shape. The markers are joined up if the first column holds numbers too. As text it is the table.
 */
public record TableChart(Table table, String quantity, boolean logarithmic) implements Drawing {
    private static final int WIDTH = 760;
    private static final int HEIGHT = 340;
    private static final int LETTERS_ACROSS = 100;
    private static final Color PAPER = new Color(255, 255, 255);
    private static final Color INK = new Color(27, 27, 27);
    private static final Color GRID = new Color(136, 136, 136);
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    /** From Okabe and Ito's palette for colour-blind readers; these four also show on both light and dark. */
    private static final List<Color> COLOURS =
            List.of(new Color(0x0072B2), new Color(0xE69F00), new Color(0x009E73), new Color(0xCC79A7));
    private static final List<Marker> MARKERS =
            List.of(SeriesMarkers.CIRCLE, SeriesMarkers.SQUARE, SeriesMarkers.TRIANGLE_UP, SeriesMarkers.DIAMOND);

    public TableChart {
        List<NumericColumn<?>> series = seriesOf(table);
        if (table.isEmpty() || series.isEmpty() || series.size() > MARKERS.size()) {
            throw new IllegalArgumentException("A chart needs some rows, and after the first column one to four columns"
                    + " of numbers. This table has " + table.rowCount() + " rows and " + series.size() + " of those.");
        }
        if (logarithmic && series.stream().anyMatch(column -> column.min() <= 0)) {
            throw new IllegalArgumentException("A logarithmic chart cannot show 0 or less. Use chart instead.");
        }
    }

    @Override
    public String toSvg() {
        CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
        style(chart.getStyler());
        chart.setXAxisTitle(table.column(0).name());
        chart.setYAxisTitle(quantity);
        List<String> labels = IntStream.range(0, table.rowCount()).mapToObj(table.column(0)::getString).toList();
        // Labels that would run into each other are set on a slant.
        if (labels.stream().anyMatch(label -> label.length() * labels.size() > LETTERS_ACROSS)) {
            chart.getStyler().setXAxisLabelRotation(labels.size() > LETTERS_ACROSS / 4 ? 90 : 45)
                    .setXAxisLabelAlignmentVertical(AxesChartStyler.TextAlignment.Right)
                    .setXAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
        }
        for (NumericColumn<?> column : seriesOf(table)) {
            chart.addSeries(column.name(), labels, DoubleStream.of(column.asDoubleArray()).boxed().toList());
        }
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        try {
            VectorGraphicsEncoder.saveVectorGraphic(chart, svg, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return fitForAPage(svg.toString(StandardCharsets.UTF_8));
    }

    @Override
    public String toText() {
        return "Chart of " + quantity + "\n" + TableLayout.of(table).toText();
    }

    private void style(CategoryStyler styler) {
        boolean joined = table.column(0) instanceof NumericColumn<?>;
        styler.setDefaultSeriesRenderStyle(joined ? CategorySeriesRenderStyle.Line : CategorySeriesRenderStyle.Scatter);
        styler.setOverlapped(true);
        styler.setYAxisLogarithmic(logarithmic).setYAxisMin(logarithmic ? 1.0 : 0.0);
        if (isPercentage()) {
            styler.setYAxisMax(100.0);
        }
        styler.setYAxisDecimalPattern("#,##0.#").setLocale(Locale.ROOT);
        styler.setSeriesColors(COLOURS.toArray(Color[]::new)).setSeriesMarkers(MARKERS.toArray(Marker[]::new));
        styler.setSeriesLines(new BasicStroke[] {SeriesLines.SOLID}).setMarkerSize(10);
        styler.setChartBackgroundColor(PAPER).setPlotBackgroundColor(PAPER).setLegendBackgroundColor(PAPER);
        styler.setChartFontColor(INK).setLegendFont(FONT).setLegendBorderColor(PAPER).setPlotBorderColor(GRID);
        styler.setLegendPosition(Styler.LegendPosition.OutsideE).setLegendVisible(seriesOf(table).size() > 1);
        styler.setAxisTickLabelsColor(INK).setAxisTickMarksColor(GRID).setAxisTitleFont(FONT);
        styler.setAxisTickLabelsFont(FONT).setPlotGridVerticalLinesVisible(false).setPlotGridLinesColor(GRID);
        styler.setPlotGridLinesStroke(new BasicStroke(0.3f));
    }

    private boolean isPercentage() {
        return quantity.matches("(?i).*(per ?cent|%).*")
                && seriesOf(table).stream().allMatch(each -> each.max() <= 100);
    }

    /** XChart writes a document in fixed colours, and letters as outlines to many more decimals than a screen has. */
    private static String fitForAPage(String document) {
        String contents = document.substring(document.indexOf('>', document.indexOf("<svg")) + 1)
                .replaceAll("(\\.\\d)\\d+", "$1")
                .replaceAll("\\s*\\R\\s*", " ")
                .replace(" xmlns=\"\"", "")
                .replace(css(PAPER), "var(--sudoku-paper,#fff)")
                .replace(css(INK), "var(--sudoku-ink,#1b1b1b)");
        return ("<svg xmlns='http://www.w3.org/2000/svg' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s' role='img'"
                + " aria-label='Chart' style='max-width:100%%;height:auto'>").formatted(WIDTH, HEIGHT) + contents;
    }

    private static String css(Color colour) {
        return "rgb(" + colour.getRed() + "," + colour.getGreen() + "," + colour.getBlue() + ")";
    }

    private static List<NumericColumn<?>> seriesOf(Table table) {
        return table.numericColumns().stream().filter(column -> column != table.column(0)).toList();
    }
}
