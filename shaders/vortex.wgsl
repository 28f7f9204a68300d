// The Warp and the Praw. `shape` is the phase of the swirl, its unrest from 0 to 1, its twist, and a flash.

@fragment
fn fragment(@location(2) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let point = (uv - 0.5) * 2.5;
    let phase = look.shape.x;
    let unrest = look.shape.y;
    let angle = atan2(point.y, point.x);
    let shudder = sin(angle * 7.0 + phase * 9.0) * 0.025 + sin(angle * 12.0 - phase * 13.0) * 0.015;
    let radius = length(point) * (1.0 + unrest * unrest * shudder);
    let turn = angle + look.shape.z * log(radius + 0.06) - phase;
    let wound = vec2(cos(turn), sin(turn));
    let wisps = noise(wound * 2.6 + radius * 1.5 + 9.0) * 0.6 + noise(wound * 7.0 + radius * 4.0 + 20.0) * 0.4;
    let arms = pow(0.5 + 0.5 * sin(turn * 3.0), 2.0) * 0.5 + wisps * wisps;
    let tint = mix(look.tint.rgb, vec3(1.0, 0.16, 0.22), unrest * unrest * 0.75);
    let depth = smoothstep(0.04, 0.95, radius);
    let edge = (radius - 0.98) * 16.0;
    let rim = exp(-edge * edge) * (0.25 + wisps * 0.7);
    // A second hue runs through the arms: cyan in the Warp, gold in the Praw.
    let accent = select(mix(vec3(0.05, 0.55, 1.0), vec3(1.0, 0.4, 0.1), unrest), vec3(1.0, 0.55, 0.05), look.shape.z < 0.0);
    let streaks = pow(wisps, 5.0) * depth * (1.0 - depth * 0.6) * 2.2;
    let color = tint * (arms * depth * depth * 0.34 + rim + 0.01 + look.shape.w) + accent * streaks + vec3(rim * rim * 0.3);
    let halo = 1.0 - smoothstep(0.96, 1.24, radius);
    return vec4(color, halo * halo * halo * look.tint.a);
}
