/** Which part of the ground the map shows. */
export class Camera {
  constructor(canvas, flipped) {
    this.canvas = canvas;
    this.x = 0;
    this.y = 0;
    this.scale = 1;
    this.down = flipped ? -1 : 1;
    this.measure();
  }

  measure() {
    this.width = Math.max(1, this.canvas.clientWidth);
    this.height = Math.max(1, this.canvas.clientHeight);
  }

  toScreen({ x, y }) {
    return {
      x: (x - this.x) * this.scale + this.width / 2,
      y: (y - this.y) * this.scale * this.down + this.height / 2,
    };
  }

  toGround({ x, y }) {
    return {
      x: (x - this.width / 2) / this.scale + this.x,
      y: (y - this.height / 2) / (this.scale * this.down) + this.y,
    };
  }

  /** Makes a pen draw in the ground's units. */
  apply(pen) {
    pen.translate(this.width / 2, this.height / 2);
    pen.scale(this.scale, this.scale * this.down);
    pen.translate(-this.x, -this.y);
  }

  box() {
    const x = this.width / 2 / this.scale;
    const y = this.height / 2 / this.scale;
    return { left: this.x - x, top: this.y - y, right: this.x + x, bottom: this.y + y };
  }

  fit({ left, top, right, bottom }) {
    this.x = (left + right) / 2;
    this.y = (top + bottom) / 2;
    this.scale = 0.94 * Math.min(this.width / (right - left), this.height / (bottom - top));
  }

  pan(dx, dy) {
    this.x -= dx / this.scale;
    this.y -= dy / (this.scale * this.down);
  }

  zoom(factor, at = { x: this.width / 2, y: this.height / 2 }) {
    const fixed = this.toGround(at);
    this.scale = Math.min(1e6, Math.max(1e-6, this.scale * factor));
    const moved = this.toScreen(fixed);
    this.pan(at.x - moved.x, at.y - moved.y);
  }

  /** Moves as little as keeps the point near the middle, and no void in view that need not be. */
  keep(point, world) {
    const along = (middle, size, at, low, high) => {
      const half = size / 2 / this.scale;
      if (high - low <= 2 * half && at >= low && at <= high) return (low + high) / 2;
      const near = Math.min(at + 0.3 * half, Math.max(at - 0.3 * half, middle));
      const inside = Math.min(high - half, Math.max(low + half, near));
      return Math.min(at + 0.9 * half, Math.max(at - 0.9 * half, inside));
    };
    this.x = along(this.x, this.width, point.x, world.left, world.right);
    this.y = along(this.y, this.height, point.y, world.top, world.bottom);
  }
}
