//! The shaders. All take a tint and four numbers; each file says what they mean. They share one
//! material, as each kind of material adds a renderer to the download.

use bevy::asset::uuid::Uuid;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

/// The shaders' ids count up from this.
const FIRST_ID: u128 = 0x6d0f3c52_1b7e_4a55_9c11_7a1e5f0b2c00;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pattern {
    Stars,
    Vortex,
    Globe,
    Light,
}

impl Pattern {
    fn shader(self) -> Handle<Shader> {
        Uuid::from_u128(FIRST_ID + self as u128).into()
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[bind_group_data(Pattern)]
pub struct Paint {
    pattern: Pattern,
    #[uniform(0)]
    tint: LinearRgba,
    #[uniform(0)]
    shape: Vec4,
}

impl Paint {
    /// Shapes of light.
    pub const HAZE: Vec4 = Vec4::X;
    pub const RING: Vec4 = Vec4::Y;

    pub fn new(pattern: Pattern, tint: Color, shape: Vec4) -> Self {
        Self { pattern, tint: tint.into(), shape }
    }

    pub fn plain(pattern: Pattern) -> Self {
        Self::new(pattern, Color::WHITE, Vec4::ZERO)
    }

    pub fn shaped(&self, shape: Vec4) -> Self {
        Self { shape, ..*self }
    }
}

/// A paint that is written to is sent to the GPU anew, so one that would stay the same is left alone.
pub fn repaint(
    paints: &mut Assets<Paint>,
    picture: &MeshMaterial2d<Paint>,
    change: impl FnOnce(&Paint) -> Paint,
) {
    let Some(old) = paints.get(picture) else { return };
    let new = change(old);
    if new != *old {
        paints.insert(picture, new).ok();
    }
}

impl From<&Paint> for Pattern {
    fn from(paint: &Paint) -> Self {
        paint.pattern
    }
}

impl Material2d for Paint {
    fn alpha_mode(&self) -> AlphaMode2d {
        if self.pattern == Pattern::Stars { AlphaMode2d::Opaque } else { AlphaMode2d::Blend }
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader = key.bind_group_data.shader();
        }
        Ok(())
    }
}

pub fn plugin(app: &mut App) {
    macro_rules! built {
        ($file:literal) => {
            Shader::from_wgsl(include_str!(concat!(env!("OUT_DIR"), "/", $file)), $file)
        };
    }
    for (pattern, shader) in [
        (Pattern::Stars, built!("stars.wgsl")),
        (Pattern::Vortex, built!("vortex.wgsl")),
        (Pattern::Globe, built!("planet.wgsl")),
        (Pattern::Light, built!("light.wgsl")),
    ] {
        app.world_mut().resource_mut::<Assets<Shader>>().insert(&pattern.shader(), shader).ok();
    }
    app.add_plugins(Material2dPlugin::<Paint>::default());
    app.init_resource::<Quad>().add_systems(Update, redraw_when_back_in_view);
}

/// The unit square that every shader draws on.
#[derive(Resource)]
pub struct Quad(Handle<Mesh>);

impl FromWorld for Quad {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(Rectangle::new(1.0, 1.0)))
    }
}

impl Quad {
    pub fn mesh(&self) -> Mesh2d {
        Mesh2d(self.0.clone())
    }

    pub(super) fn of(
        &self,
        material: Handle<Paint>,
        size: f32,
        depth: super::Depth,
    ) -> impl Bundle + use<> {
        (
            self.mesh(),
            MeshMaterial2d(material),
            Transform::from_xyz(0.0, 0.0, depth.z()).with_scale(Vec3::new(size, size, 1.0)),
        )
    }
}

/// Bevy 0.19 forgets a camera's meshes while it is switched off or its window has no size, and then
/// takes up only those that change.
fn redraw_when_back_in_view(
    camera: Single<&Camera>,
    mut meshes: Query<&mut Mesh2d>,
    mut was_out_of_view: Local<bool>,
) {
    let has_room = camera.physical_target_size().is_some_and(|size| size.min_element() > 0);
    let is_in_view = camera.is_active && has_room;
    if std::mem::replace(&mut *was_out_of_view, !is_in_view) && is_in_view {
        meshes.iter_mut().for_each(|mut mesh| mesh.set_changed());
    }
}
