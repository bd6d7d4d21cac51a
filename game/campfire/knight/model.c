#include "game/campfire/knight/model.h"

typedef struct {
    uint32_t colour;
    float shine, grain, emission;
} finish;

// A little light of his own keeps him from melting into the night when he is far from the fire.
static const finish FINISHES[MATERIALS] = {
    [MATERIAL_STEEL] = {0x8793ab, 0.7f, .emission = 0.07f},
    [MATERIAL_BRIGHT_STEEL] = {0xb4bfd3, 0.9f, .emission = 0.1f},
    [MATERIAL_MAIL] = {0x3d4458, 0.3f, 0.5f},
    [MATERIAL_SLIT] = {0x07070d},
    [MATERIAL_GOLD] = {0xe8b43c, 0.8f, .emission = 0.12f},
    [MATERIAL_LEATHER] = {0x63402a, 0.1f, 0.2f},
    [MATERIAL_TABARD] = {0x2f56b8, .emission = 0.12f},
    [MATERIAL_EMBLEM] = {0xf2e6c4, .emission = 0.1f},
    [MATERIAL_PLUME] = {0xe63b3b, .emission = 0.16f},
    [MATERIAL_CAPE] = {0xb82a38, .emission = 0.1f},
    [MATERIAL_CAPE_FOLD] = {0x9c2232, .emission = 0.1f},
    [MATERIAL_BLADE] = {0xe4edfa, 1, .emission = 0.3f},
    [MATERIAL_BARK] = {0x6b4529, .grain = 0.6f},
    [MATERIAL_WOOD] = {0xd0a468, .grain = 0.2f},
    [MATERIAL_PEELED_WOOD] = {0xe0c08a, .emission = 0.45f},
    [MATERIAL_MEAT] = {0xc04c48, 0.1f, 0.3f, 0.22f},
};
static const rgba ROASTED = RGBA_HEX(0x8a4a1c, 1);

typedef enum {
    ONE,
    MIRRORED, // also on the other side of the same joint
    PAIRED,   // also on the right twin of its joint
} part_copies;

typedef struct {
    rig_joint joint;
    knight_material material;
    vec3s centre, size; // centimetres
    part_copies copies;
    vec3s turn; // degrees
    solid_shape shape;
} part;

// clang-format off
#define V(x, y, z) {{(float)(x), (float)(y), (float)(z)}}

static const part PARTS[] = {
    // The helmet, with a cross of slits to see and breathe through.
    {JOINT_HEAD, MATERIAL_STEEL,        V(0, 17, 0),       V(35, 32, 35)},
    {JOINT_HEAD, MATERIAL_BRIGHT_STEEL, V(0, 35.5, 0),     V(28, 5, 28)},
    {JOINT_HEAD, MATERIAL_GOLD,         V(0, 26.5, 1),       V(37.5, 4, 38)},
    {JOINT_HEAD, MATERIAL_SLIT,         V(0, 20.5, 11),    V(36, 7, 15)},
    {JOINT_HEAD, MATERIAL_BRIGHT_STEEL, V(0, 8.5, 12),     V(37, 17, 17)},
    {JOINT_HEAD, MATERIAL_SLIT,         V(0, 11, 20),      V(6, 13, 2)},
    {JOINT_HEAD, MATERIAL_GOLD,         V(0, 31, 17),      V(6, 14, 9)},
    {JOINT_HEAD, MATERIAL_GOLD,         V(0, 40, 0),       V(9, 6, 9)},
    {JOINT_PLUME, MATERIAL_PLUME,       V(0, 8, 0),        V(9, 13, 13)},
    {JOINT_PLUME, MATERIAL_PLUME,       V(0, 14, -7),      V(11, 11, 19)},
    {JOINT_PLUME_TAIL, MATERIAL_PLUME,  V(0, -3, -6),      V(10, 13, 11)},
    {JOINT_PLUME_TAIL, MATERIAL_CAPE,   V(0, -13, -11),    V(7, 15, 8)},

    // The breastplate under a tabard with a cross, and the cape's collar.
    {JOINT_CHEST, MATERIAL_MAIL,        V(0, 6, 0),        V(37, 20, 26)},
    {JOINT_CHEST, MATERIAL_STEEL,       V(0, 28, 0),       V(46, 30, 32)},
    {JOINT_CHEST, MATERIAL_TABARD,      V(0, 26, 0.5),     V(29, 28, 34)},
    {JOINT_CHEST, MATERIAL_TABARD,      V(0, 6, 0.5),      V(27, 14, 29)},
    {JOINT_CHEST, MATERIAL_EMBLEM,      V(0, 25, 17.5),    V(5.5, 21, 2)},
    {JOINT_CHEST, MATERIAL_EMBLEM,      V(0, 28, 17.5),    V(18, 5.5, 2.2)},
    {JOINT_CHEST, MATERIAL_CAPE,        V(0, 44, -3),      V(39, 7, 37)},
    {JOINT_CHEST, MATERIAL_GOLD,        V(16, 40, 16),     V(6, 6, 4), MIRRORED},

    {JOINT_PELVIS, MATERIAL_MAIL,       V(0, -1, 0),       V(41, 20, 28)},
    {JOINT_PELVIS, MATERIAL_LEATHER,    V(0, 10, 0),       V(43, 8, 32)},
    {JOINT_PELVIS, MATERIAL_GOLD,       V(0, 10, 16.5),    V(9, 9, 3)},
    {JOINT_PELVIS, MATERIAL_STEEL,      V(21.5, -2, 0),    V(4, 16, 24), MIRRORED, V(0, 0, 12)},
    {JOINT_PELVIS, MATERIAL_LEATHER,    V(-18, 4, 16),     V(10, 11, 7)},
    {JOINT_TABARD, MATERIAL_TABARD,     V(0, -14, 0),      V(24, 28, 3)},
    {JOINT_TABARD, MATERIAL_GOLD,       V(0, -29.5, 0),    V(24, 3.5, 3.4)},

    {JOINT_PAULDRON_L, MATERIAL_BRIGHT_STEEL, V(1, 5, 0),  V(21, 13, 26), PAIRED, V(0, 0, -14)},
    {JOINT_PAULDRON_L, MATERIAL_GOLD,   V(1, -2.5, 0),     V(23, 3, 27.5), PAIRED, V(0, 0, -14)},
    {JOINT_PAULDRON_L, MATERIAL_STEEL,  V(2, -7, 0),       V(18, 8, 22), PAIRED, V(0, 0, -14)},
    {JOINT_ARM_L, MATERIAL_MAIL,        V(0, -15, 0),      V(13, 28, 13), PAIRED},
    {JOINT_FOREARM_L, MATERIAL_BRIGHT_STEEL, V(0, 0, 1),   V(15, 12, 15), PAIRED},
    {JOINT_FOREARM_L, MATERIAL_STEEL,   V(0, -13, 0),      V(12.5, 18, 12.5), PAIRED},
    {JOINT_FOREARM_L, MATERIAL_BRIGHT_STEEL, V(0, -21, 0), V(16, 7, 16), PAIRED},
    {JOINT_HAND_L, MATERIAL_LEATHER,    V(0, 0, 0.5),      V(12, 12, 9), PAIRED},
    {JOINT_HAND_L, MATERIAL_STEEL,      V(0, 0, -4),       V(13, 12.5, 4), PAIRED},
    {JOINT_FINGERS_L, MATERIAL_STEEL,   V(0, -4.5, -1),    V(12.5, 10, 5.5), PAIRED},

    {JOINT_THIGH_L, MATERIAL_MAIL,      V(0, -17, 0),      V(17, 36, 18), PAIRED},
    {JOINT_THIGH_L, MATERIAL_STEEL,     V(0, -20, 4),      V(18, 20, 12), PAIRED},
    {JOINT_SHIN_L, MATERIAL_BRIGHT_STEEL, V(0, 0, 3),      V(19, 13, 17), PAIRED},
    {JOINT_SHIN_L, MATERIAL_STEEL,      V(0, -16, 0),      V(15, 26, 16), PAIRED},
    {JOINT_SHIN_L, MATERIAL_LEATHER,    V(0, -27, 0),      V(17, 8, 17.5), PAIRED},
    {JOINT_FOOT_L, MATERIAL_LEATHER,    V(0, -4, -1),      V(16.5, 16, 18), PAIRED},
    {JOINT_FOOT_L, MATERIAL_STEEL,      V(0, -7, 12),      V(18, 10, 16), PAIRED},

    {JOINT_SCABBARD, MATERIAL_LEATHER,  V(0, 0, 48),       V(5.5, 10.5, 74)},
    {JOINT_SCABBARD, MATERIAL_GOLD,     V(0, 0, 14),       V(6.5, 12, 7)},
    {JOINT_SCABBARD, MATERIAL_GOLD,     V(0, 0, 84),       V(6.5, 11, 8)},
    {JOINT_SWORD, MATERIAL_GOLD,        V(0, 0, -18),      V(7, 7, 7)},
    {JOINT_SWORD, MATERIAL_LEATHER,     V(0, 0, -4),       V(4.5, 4.5, 23)},
    {JOINT_SWORD, MATERIAL_GOLD,        V(0, 0, 8),        V(5.5, 26, 4.5)},
    {JOINT_SWORD, MATERIAL_BLADE,       V(0, 0, 42),       V(3, 8.5, 64)},
    {JOINT_SWORD, MATERIAL_BLADE,       V(0, 0, 79),       V(3, 10, 8.5), ONE, V(90, 0, 0), SOLID_PYRAMID},

    // A ham on the bone, on its stick, and the board and block that it waits on.
    {JOINT_STICK, MATERIAL_PEELED_WOOD, V(0, 0, 47),       V(4.5, 4.5, 144)},
    {JOINT_STICK, MATERIAL_MEAT,        V(0, 0, 101),       V(20, 15, 19)},
    {JOINT_STICK, MATERIAL_MEAT,        V(0, 0, 99),       V(13, 19, 27)},
    {JOINT_STICK, MATERIAL_EMBLEM,      V(0, 0, 94),       V(5.5, 5.5, 33)},
    {JOINT_STICK, MATERIAL_EMBLEM,      V(0, 0, 77),       V(11, 6, 5)},
    {JOINT_BOARD, MATERIAL_WOOD,        V(0, 2.5, 0),      V(30, 5, 38)},
    {JOINT_BOARD, MATERIAL_BARK,        V(-10, 6, 72),     V(24, 12, 12)},
};
// clang-format on

solid model_material(knight_material material) {
    const finish *made = &FINISHES[material];
    return (solid){.colour = rgba_from_hex(made->colour),
                   .shine = made->shine,
                   .grain = made->grain,
                   .emission = made->emission};
}

static mat4s matrix_of(const transform *joint, vec3s centre, vec3s size, vec3s degrees) {
    const transform local = {turn_from_angles(glms_vec3_scale(degrees, TAU / 360)), centre};
    const transform world = transform_child(joint, local);
    mat4s matrix = glms_scale(glms_quat_mat4(world.turn), size);
    matrix.col[3] = glms_vec4(world.at, 1);
    return matrix;
}

void model_draw(const knight_rig *rig, knight_food food, solid_list *list) {
    for (const part *each = PARTS; each < PARTS + COUNT_OF(PARTS); each++) {
        solid made = model_material(each->material);
        made.shape = each->shape;
        vec3s size = glms_vec3_scale(each->size, 0.01f);
        if (each->material == MATERIAL_MEAT) {
            made.colour = rgba_mix(made.colour, ROASTED, food.browned);
            size = glms_vec3_scale(size, 1 - food.eaten);
        }
        for (int side = 0; side < (each->copies == ONE ? 1 : SIDES); side++) {
            const float sign = side_sign(side);
            made.transform = matrix_of(&rig->of[(int)each->joint + (each->copies == PAIRED ? side : 0)],
                                       glms_vec3_mul(each->centre, (vec3s){{0.01f * sign, 0.01f, 0.01f}}),
                                       size, glms_vec3_mul(each->turn, (vec3s){{1, sign, sign}}));
            solid_add(list, &made);
        }
    }
}

void model_draw_log(const transform *log, firewood_look look, solid_list *list) {
    const vec3s size = {{CAMP_LOG_THICKNESS, CAMP_LOG_LENGTH, CAMP_LOG_THICKNESS}};
    firewood_add(list, matrix_of(log, glms_vec3_zero(), size, (vec3s){{0, 0, 90}}), look);
}

mat4s model_panel(const vec3s corners[4], float thickness) {
    // A flat slab cannot twist, so it overlaps its neighbours to hide the cracks.
    const float overlap = 1.14f;
    const vec3s rising = glms_vec3_sub(corners[1], corners[2]);
    const vec3s falling = glms_vec3_sub(corners[3], corners[0]);
    const vec3s along_row = glms_vec3_scale(glms_vec3_add(falling, rising), overlap / 2);
    const vec3s down_rows = glms_vec3_scale(glms_vec3_sub(falling, rising), overlap / 2);
    const vec3s middle =
        glms_vec3_center(glms_vec3_center(corners[0], corners[3]), glms_vec3_center(corners[1], corners[2]));
    return (mat4s){.col = {glms_vec4(along_row, 0), glms_vec4(down_rows, 0),
                           glms_vec4(glms_vec3_scale_as(glms_vec3_cross(along_row, down_rows), thickness), 0),
                           glms_vec4(middle, 1)}};
}
