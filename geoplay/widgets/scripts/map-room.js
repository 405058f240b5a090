// Where in its box the map may lie, so that the news and the buttons that float over the box hide no place.

export const MARGIN_PX = 10;
const NEWS_COLUMN_PX = { least: 140, most: 280 };
const LOW_BOX_PX = 80;
// News is easier to find above the map, so it goes beside only when the map is then this much larger.
const WORTH_GOING_BESIDE = 1.12;

export class Room {
  constructor(box, span) {
    Object.assign(this, { box, span, grid: box.closest(".gp-grid, .gp-control"), newsHeight: 0 });
  }

  // The clear part of a box of this size, and the most pixels to a unit of the drawing that fit in it.
  measure({ x, y }) {
    const news = this.grid.querySelector(".gp-news");
    const foot = parseFloat(getComputedStyle(this.box).getPropertyValue("--map-foot")) || 0;
    const clear = (left, top) => {
      const room = { left: left + MARGIN_PX, top: top + MARGIN_PX, right: x - MARGIN_PX, bottom: y - foot - MARGIN_PX };
      return { ...room, scale: Math.min((room.right - room.left) / this.span[0], (room.bottom - room.top) / this.span[1]) };
    };
    if (!news) return clear(0, 0);
    // The band only grows while the size stays, so the map does not jump with every line of news.
    if (`${x} ${y}` !== this.size) [this.size, this.newsHeight, this.column] = [`${x} ${y}`, 0, 0];
    if (!this.column) {
      this.putNews(0);
      this.newsHeight = Math.max(this.newsHeight, news.offsetHeight);
      if (clear(NEWS_COLUMN_PX.least, 0).scale <= WORTH_GOING_BESIDE * clear(0, this.newsHeight).scale) {
        return clear(0, this.newsHeight);
      }
      const spare = x - 2 * MARGIN_PX - this.span[0] * clear(0, 0).scale;
      // A close-up needs half of the box, unless that is so low that the news would spill out of it.
      const most = y < LOW_BOX_PX ? NEWS_COLUMN_PX.most : Math.min(NEWS_COLUMN_PX.most, x / 2);
      this.column = Math.max(NEWS_COLUMN_PX.least, Math.min(most, spare));
    }
    this.putNews(this.column);
    return clear(this.column, 0);
  }

  putNews(column) {
    this.grid.toggleAttribute("data-news-beside", column > 0);
    this.grid.style.setProperty("--news-column", `${column}px`);
  }
}
