--
-- PostgreSQL database dump
--

\restrict sample

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: billing; Type: SCHEMA; Schema: -; Owner: app
--

CREATE SCHEMA billing;


ALTER SCHEMA billing OWNER TO app;

--
-- Name: clinic; Type: SCHEMA; Schema: -; Owner: app
--

CREATE SCHEMA clinic;


ALTER SCHEMA clinic OWNER TO app;

--
-- Name: money_amount; Type: DOMAIN; Schema: clinic; Owner: app
--

CREATE DOMAIN clinic.money_amount AS numeric(9,2)
	CONSTRAINT money_amount_check CHECK ((VALUE >= (0)::numeric));


ALTER DOMAIN clinic.money_amount OWNER TO app;

--
-- Name: visit_status; Type: TYPE; Schema: clinic; Owner: app
--

CREATE TYPE clinic.visit_status AS ENUM (
    'booked',
    'seen',
    'no show',
    'cancelled'
);


ALTER TYPE clinic.visit_status OWNER TO app;

--
-- Name: touch(); Type: FUNCTION; Schema: clinic; Owner: app
--

CREATE FUNCTION clinic.touch() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN NEW.updated_at = now(); -- it's now;
RETURN NEW; END $$;


ALTER FUNCTION clinic.touch() OWNER TO app;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: invoices; Type: TABLE; Schema: billing; Owner: app
--

CREATE TABLE billing.invoices (
    id integer NOT NULL,
    number text NOT NULL,
    owner_id bigint NOT NULL,
    due_date date NOT NULL,
    total clinic.money_amount NOT NULL
);


ALTER TABLE billing.invoices OWNER TO app;

--
-- Name: invoices_id_seq; Type: SEQUENCE; Schema: billing; Owner: app
--

CREATE SEQUENCE billing.invoices_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE billing.invoices_id_seq OWNER TO app;

--
-- Name: invoices_id_seq; Type: SEQUENCE OWNED BY; Schema: billing; Owner: app
--

ALTER SEQUENCE billing.invoices_id_seq OWNED BY billing.invoices.id;


--
-- Name: open_invoices; Type: VIEW; Schema: billing; Owner: app
--

CREATE VIEW billing.open_invoices AS
 SELECT invoices.number,
    invoices.total
   FROM billing.invoices;


ALTER TABLE billing.open_invoices OWNER TO app;

--
-- Name: payments; Type: TABLE; Schema: billing; Owner: app
--

CREATE TABLE billing.payments (
    id integer NOT NULL,
    invoice_id integer NOT NULL,
    paid_at timestamp without time zone DEFAULT now() NOT NULL,
    amount clinic.money_amount NOT NULL
)
PARTITION BY RANGE (paid_at);


ALTER TABLE billing.payments OWNER TO app;

--
-- Name: payments_id_seq; Type: SEQUENCE; Schema: billing; Owner: app
--

CREATE SEQUENCE billing.payments_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE billing.payments_id_seq OWNER TO app;

--
-- Name: payments_id_seq; Type: SEQUENCE OWNED BY; Schema: billing; Owner: app
--

ALTER SEQUENCE billing.payments_id_seq OWNED BY billing.payments.id;


--
-- Name: payments_h1; Type: TABLE; Schema: billing; Owner: app
--

CREATE TABLE billing.payments_h1 (
    id integer DEFAULT nextval('billing.payments_id_seq'::regclass) NOT NULL,
    invoice_id integer NOT NULL,
    paid_at timestamp without time zone DEFAULT now() NOT NULL,
    amount clinic.money_amount NOT NULL
);


ALTER TABLE billing.payments_h1 OWNER TO app;

--
-- Name: payments_h2; Type: TABLE; Schema: billing; Owner: app
--

CREATE TABLE billing.payments_h2 (
    id integer DEFAULT nextval('billing.payments_id_seq'::regclass) NOT NULL,
    invoice_id integer NOT NULL,
    paid_at timestamp without time zone DEFAULT now() NOT NULL,
    amount clinic.money_amount NOT NULL
);


ALTER TABLE billing.payments_h2 OWNER TO app;

--
-- Name: write_offs; Type: TABLE; Schema: billing; Owner: app
--

CREATE TABLE billing.write_offs (
    id integer NOT NULL,
    invoice_id integer NOT NULL,
    reason text
);


ALTER TABLE billing.write_offs OWNER TO app;

--
-- Name: write_offs_id_seq; Type: SEQUENCE; Schema: billing; Owner: app
--

CREATE SEQUENCE billing.write_offs_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE billing.write_offs_id_seq OWNER TO app;

--
-- Name: write_offs_id_seq; Type: SEQUENCE OWNED BY; Schema: billing; Owner: app
--

ALTER SEQUENCE billing.write_offs_id_seq OWNED BY billing.write_offs.id;


--
-- Name: Drug Catalogue; Type: TABLE; Schema: clinic; Owner: app
--

CREATE TABLE clinic."Drug Catalogue" (
    "DrugId" integer NOT NULL,
    "Name" text NOT NULL,
    "Unit Price" clinic.money_amount NOT NULL,
    "group" character varying(12),
    CONSTRAINT "Drug Catalogue_group_check" CHECK ((("group")::text = ANY ((ARRAY['antibiotic'::character varying, 'vaccine'::character varying, 'analgesic'::character varying])::text[])))
);


ALTER TABLE clinic."Drug Catalogue" OWNER TO app;

--
-- Name: Drug Catalogue_DrugId_seq; Type: SEQUENCE; Schema: clinic; Owner: app
--

CREATE SEQUENCE clinic."Drug Catalogue_DrugId_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE clinic."Drug Catalogue_DrugId_seq" OWNER TO app;

--
-- Name: Drug Catalogue_DrugId_seq; Type: SEQUENCE OWNED BY; Schema: clinic; Owner: app
--

ALTER SEQUENCE clinic."Drug Catalogue_DrugId_seq" OWNED BY clinic."Drug Catalogue"."DrugId";


--
-- Name: branches; Type: TABLE; Schema: clinic; Owner: app
--

CREATE TABLE clinic.branches (
    id integer NOT NULL,
    name character varying(60) NOT NULL,
    city text,
    head_vet_id integer NOT NULL
);


ALTER TABLE clinic.branches OWNER TO app;

--
-- Name: branches_id_seq; Type: SEQUENCE; Schema: clinic; Owner: app
--

CREATE SEQUENCE clinic.branches_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE clinic.branches_id_seq OWNER TO app;

--
-- Name: branches_id_seq; Type: SEQUENCE OWNED BY; Schema: clinic; Owner: app
--

ALTER SEQUENCE clinic.branches_id_seq OWNED BY clinic.branches.id;


--
-- Name: owners; Type: TABLE; Schema: clinic; Owner: app
--

CREATE TABLE clinic.owners (
    id bigint NOT NULL,
    "fullName" text NOT NULL,
    email text NOT NULL,
    notes text,
    newsletter boolean DEFAULT true NOT NULL,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


ALTER TABLE clinic.owners OWNER TO app;

--
-- Name: owners_id_seq; Type: SEQUENCE; Schema: clinic; Owner: app
--

ALTER TABLE clinic.owners ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME clinic.owners_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: pets; Type: TABLE; Schema: clinic; Owner: app
--

CREATE TABLE clinic.pets (
    id integer NOT NULL,
    chip_number text NOT NULL,
    name text NOT NULL,
    owner_id bigint NOT NULL,
    species_code character(3) NOT NULL,
    born date,
    weight real
);


ALTER TABLE clinic.pets OWNER TO app;

--
-- Name: TABLE pets; Type: COMMENT; Schema: clinic; Owner: app
--

COMMENT ON TABLE clinic.pets IS 'One row; a pet''s record';


--
-- Name: pets_id_seq; Type: SEQUENCE; Schema: clinic; Owner: app
--

CREATE SEQUENCE clinic.pets_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE clinic.pets_id_seq OWNER TO app;

--
-- Name: pets_id_seq; Type: SEQUENCE OWNED BY; Schema: clinic; Owner: app
--

ALTER SEQUENCE clinic.pets_id_seq OWNED BY clinic.pets.id;


--
-- Name: prescriptions; Type: TABLE; Schema: clinic; Owner: app
--

CREATE TABLE clinic.prescriptions (
    visit_id integer NOT NULL,
    drug_id integer NOT NULL,
    quantity smallint NOT NULL
);


ALTER TABLE clinic.prescriptions OWNER TO app;

--
-- Name: species; Type: TABLE; Schema: clinic; Owner: app
--

CREATE TABLE clinic.species (
    code character(3) NOT NULL,
    name text NOT NULL,
    tags text[]
);


ALTER TABLE clinic.species OWNER TO app;

--
-- Name: vets; Type: TABLE; Schema: clinic; Owner: app
--

CREATE TABLE clinic.vets (
    id integer NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    branch_id integer NOT NULL,
    mentor_id integer,
    hired_on date NOT NULL,
    password_hash text,
    photo bytea
);


ALTER TABLE clinic.vets OWNER TO app;

--
-- Name: vets_id_seq; Type: SEQUENCE; Schema: clinic; Owner: app
--

CREATE SEQUENCE clinic.vets_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE clinic.vets_id_seq OWNER TO app;

--
-- Name: vets_id_seq; Type: SEQUENCE OWNED BY; Schema: clinic; Owner: app
--

ALTER SEQUENCE clinic.vets_id_seq OWNED BY clinic.vets.id;


--
-- Name: visits; Type: TABLE; Schema: clinic; Owner: app
--

CREATE TABLE clinic.visits (
    id integer NOT NULL,
    pet_id integer NOT NULL,
    vet_id integer NOT NULL,
    visit_date date NOT NULL,
    status clinic.visit_status DEFAULT 'booked'::clinic.visit_status NOT NULL,
    fee clinic.money_amount NOT NULL,
    details jsonb
);


ALTER TABLE clinic.visits OWNER TO app;

--
-- Name: visits_id_seq; Type: SEQUENCE; Schema: clinic; Owner: app
--

CREATE SEQUENCE clinic.visits_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE clinic.visits_id_seq OWNER TO app;

--
-- Name: visits_id_seq; Type: SEQUENCE OWNED BY; Schema: clinic; Owner: app
--

ALTER SEQUENCE clinic.visits_id_seq OWNED BY clinic.visits.id;


--
-- Name: payments_h1; Type: TABLE ATTACH; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.payments ATTACH PARTITION billing.payments_h1 FOR VALUES FROM ('2025-01-01 00:00:00') TO ('2025-07-01 00:00:00');


--
-- Name: payments_h2; Type: TABLE ATTACH; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.payments ATTACH PARTITION billing.payments_h2 FOR VALUES FROM ('2025-07-01 00:00:00') TO ('2026-07-01 00:00:00');


--
-- Name: invoices id; Type: DEFAULT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.invoices ALTER COLUMN id SET DEFAULT nextval('billing.invoices_id_seq'::regclass);


--
-- Name: payments id; Type: DEFAULT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.payments ALTER COLUMN id SET DEFAULT nextval('billing.payments_id_seq'::regclass);


--
-- Name: write_offs id; Type: DEFAULT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.write_offs ALTER COLUMN id SET DEFAULT nextval('billing.write_offs_id_seq'::regclass);


--
-- Name: Drug Catalogue DrugId; Type: DEFAULT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic."Drug Catalogue" ALTER COLUMN "DrugId" SET DEFAULT nextval('clinic."Drug Catalogue_DrugId_seq"'::regclass);


--
-- Name: branches id; Type: DEFAULT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.branches ALTER COLUMN id SET DEFAULT nextval('clinic.branches_id_seq'::regclass);


--
-- Name: pets id; Type: DEFAULT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.pets ALTER COLUMN id SET DEFAULT nextval('clinic.pets_id_seq'::regclass);


--
-- Name: vets id; Type: DEFAULT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.vets ALTER COLUMN id SET DEFAULT nextval('clinic.vets_id_seq'::regclass);


--
-- Name: visits id; Type: DEFAULT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.visits ALTER COLUMN id SET DEFAULT nextval('clinic.visits_id_seq'::regclass);


--
-- Data for Name: invoices; Type: TABLE DATA; Schema: billing; Owner: app
--

COPY billing.invoices (id, number, owner_id, due_date, total) FROM stdin;
1	INV-7043	7	2025-06-14	86.45
2	INV-7046	1	2025-09-03	357.06
3	INV-7049	5	2025-06-19	307.20
4	INV-7052	7	2025-11-18	372.52
5	INV-7055	7	2025-06-14	305.11
6	INV-7058	4	2025-05-12	126.26
7	INV-7061	2	2025-01-16	173.15
8	INV-7064	5	2025-11-25	70.31
9	INV-7067	6	2025-02-14	375.39
10	INV-7070	3	2025-11-14	55.01
11	INV-7073	4	2025-05-10	274.13
12	INV-7076	8	2025-02-28	265.29
13	INV-7079	1	2025-08-22	236.63
14	INV-7082	4	2025-03-27	55.53
15	INV-7085	9	2025-02-18	63.32
16	INV-7088	6	2025-06-01	350.31
17	INV-7091	3	2025-02-08	271.45
18	INV-7094	3	2025-01-14	307.25
19	INV-7097	3	2025-04-16	119.91
20	INV-7100	6	2025-11-20	144.69
21	INV-7103	6	2025-03-25	85.31
22	INV-7106	4	2025-01-26	383.31
23	INV-7109	3	2025-01-30	275.82
24	INV-7112	5	2025-09-10	59.61
25	INV-7115	4	2025-03-12	169.07
26	INV-7118	9	2025-09-11	225.44
27	INV-7121	6	2025-08-09	302.61
28	INV-7124	1	2025-01-20	88.87
\.


--
-- Data for Name: payments_h1; Type: TABLE DATA; Schema: billing; Owner: app
--

COPY billing.payments_h1 (id, invoice_id, paid_at, amount) FROM stdin;
1	6	2025-04-23 14:25:00	46.82
3	12	2025-02-27 13:22:00	119.54
5	4	2025-06-01 15:44:00	62.19
6	1	2025-06-06 16:20:00	21.05
8	8	2025-03-11 17:11:00	90.48
13	11	2025-01-12 16:37:00	31.61
14	10	2025-03-12 10:18:00	26.04
15	5	2025-04-30 16:57:00	41.15
18	9	2025-01-17 12:33:00	70.62
21	12	2025-03-13 10:44:00	99.30
22	2	2025-01-25 12:44:00	25.24
23	10	2025-01-30 14:40:00	106.48
24	5	2025-04-18 17:58:00	37.49
25	12	2025-02-01 12:28:00	110.66
26	1	2025-01-02 15:43:00	74.39
27	6	2025-02-06 13:37:00	82.87
28	7	2025-01-17 14:22:00	102.26
29	4	2025-03-30 13:55:00	110.60
30	2	2025-02-17 10:10:00	114.92
32	11	2025-06-23 12:50:00	28.01
\.


--
-- Data for Name: payments_h2; Type: TABLE DATA; Schema: billing; Owner: app
--

COPY billing.payments_h2 (id, invoice_id, paid_at, amount) FROM stdin;
2	4	2025-11-16 15:34:00	46.82
4	3	2025-10-01 13:11:00	8.10
7	7	2025-11-13 17:32:00	45.93
9	12	2025-08-03 13:17:00	43.01
10	10	2025-10-13 10:15:00	60.39
11	11	2025-09-27 10:21:00	101.03
12	4	2025-11-04 15:48:00	7.25
16	11	2025-07-10 12:56:00	44.74
17	11	2025-10-06 15:26:00	73.64
19	4	2025-09-11 17:17:00	13.50
20	11	2025-11-01 13:20:00	21.48
31	9	2025-09-23 16:14:00	15.64
\.


--
-- Data for Name: write_offs; Type: TABLE DATA; Schema: billing; Owner: app
--

COPY billing.write_offs (id, invoice_id, reason) FROM stdin;
\.


--
-- Data for Name: Drug Catalogue; Type: TABLE DATA; Schema: clinic; Owner: app
--

COPY clinic."Drug Catalogue" ("DrugId", "Name", "Unit Price", "group") FROM stdin;
1	Amoxivet	44.69	analgesic
2	Calmadol	26.65	antibiotic
3	Rabiguard	53.07	analgesic
4	Dermasol	7.63	vaccine
5	Otoclear	42.54	analgesic
6	Flexijoint	53.19	antibiotic
7	Wormaway	31.65	antibiotic
8	Felivax	15.26	vaccine
\.


--
-- Data for Name: branches; Type: TABLE DATA; Schema: clinic; Owner: app
--

COPY clinic.branches (id, name, city, head_vet_id) FROM stdin;
1	Riverside	West Dakota	1
2	Old Mill	Mendozaland	2
3	St Anne's	North Richardport	3
\.


--
-- Data for Name: owners; Type: TABLE DATA; Schema: clinic; Owner: app
--

COPY clinic.owners (id, "fullName", email, notes, newsletter, updated_at) FROM stdin;
1	Siobhán O'Neill	adrian49@example.net	Gate code:\t12\\34\nRing twice; wait	f	2025-05-22 09:30:00+00
2	Nicole Charles	robertgeorge@example.com	\N	t	2025-02-24 09:30:00+00
3	Shannon Hall	lisa01@example.org	\N	f	2025-04-20 09:30:00+00
4	Steven Bright	jhaynes@example.net	\N	t	2025-11-25 09:30:00+00
5	James Gutierrez	cynthiaalexander@example.org	\N	f	2025-05-20 09:30:00+00
6	Michael Burgess	cynthia35@example.org	\N	t	2025-03-26 09:30:00+00
7	Mary Erickson	kathy93@example.org	\N	f	2025-05-29 09:30:00+00
8	Mark Thompson	wjohnson@example.net	\N	f	2025-02-14 09:30:00+00
9	Christopher Oconnell	jessica50@example.com	\N	f	2025-07-18 09:30:00+00
10	Keith Church	ncallahan@example.net	\N	t	2025-04-02 09:30:00+00
11	Lisa Carter	patriciacarter@example.com	\N	t	2025-08-31 09:30:00+00
12	Patrick Nixon	ashley50@example.com	\N	f	2025-02-15 09:30:00+00
\.


--
-- Data for Name: pets; Type: TABLE DATA; Schema: clinic; Owner: app
--

COPY clinic.pets (id, chip_number, name, owner_id, species_code, born, weight) FROM stdin;
1	CH957612	Olive	5	DOG	2018-10-21	27.1
2	CH426906	Olive	4	PAR	2020-11-02	11.7
3	CH573298	Luna	4	RAB	2018-01-23	4
4	CH585144	Biscuit	5	PAR	2019-03-16	37.9
5	CH305073	Rex	7	CAT	2021-05-22	7.8
6	CH557099	Biscuit	6	CAT	2019-02-21	32.1
7	CH842562	Luna	5	CAT	2015-06-19	35.6
8	CH405056	Pip	1	DOG	2019-02-12	34.1
9	CH399563	Biscuit	6	DOG	2019-05-28	12.9
10	CH260337	Biscuit	7	DOG	2018-11-13	8.1
11	CH565716	Milo	3	RAB	2020-11-02	36.6
12	CH447400	Olive	1	RAB	2014-08-21	7.3
13	CH921816	Milo	5	DOG	2021-04-17	16.7
14	CH318016	Rex	1	DOG	2014-03-28	23
15	CH256909	Olive	1	PAR	2023-05-08	12.9
16	CH137301	Rex	9	RAB	2020-11-29	37.5
17	CH600969	Luna	4	PAR	2020-09-08	2.4
18	CH541682	Pip	4	PAR	2017-09-13	7.9
19	CH138593	Milo	5	CAT	2022-04-17	29.6
20	CH537397	Milo	3	RAB	2014-06-11	21.9
21	CH697383	Pip	1	PAR	2020-02-17	16.9
22	CH700105	Luna	6	RAB	2021-11-25	12.7
23	CH540390	Olive	4	RAB	2019-07-20	36.4
24	CH177993	Milo	4	DOG	2020-11-13	5.7
\.


--
-- Data for Name: prescriptions; Type: TABLE DATA; Schema: clinic; Owner: app
--

COPY clinic.prescriptions (visit_id, drug_id, quantity) FROM stdin;
1	4	29
2	1	24
2	3	2
2	4	1
2	8	16
3	1	23
3	5	5
4	4	7
4	6	12
5	1	8
5	3	29
5	5	24
5	7	24
6	2	12
6	3	27
7	1	10
7	3	28
8	2	13
8	3	21
8	4	20
9	1	13
9	5	2
9	7	6
9	8	14
10	1	16
10	5	3
10	6	25
11	2	17
11	6	28
12	5	17
12	7	10
13	2	18
13	8	23
14	4	10
14	7	26
14	8	7
\.


--
-- Data for Name: species; Type: TABLE DATA; Schema: clinic; Owner: app
--

COPY clinic.species (code, name, tags) FROM stdin;
DOG	Dog	{canine,large}
CAT	Cat	\N
RAB	Rabbit	\N
PAR	Parrot	\N
\.


--
-- Data for Name: vets; Type: TABLE DATA; Schema: clinic; Owner: app
--

COPY clinic.vets (id, first_name, last_name, branch_id, mentor_id, hired_on, password_hash, photo) FROM stdin;
1	Lauren	Hubbard	1	\N	2016-04-30	3d4a92a6509e024fcc025651b1357ec5	\\x89504e47
2	Amanda	Hill	2	\N	2017-06-05	476e9662202b739082da1ee6bfc39abe	\\x89504e47
3	Daniel	Lewis	3	\N	2018-02-22	48f69f224c33fee397003b7abad1d10f	\\x89504e47
4	Maria	Roman	1	3	2019-07-22	f7a8b8a8b35876fb9977500dbc48039c	\\x89504e47
5	James	Collins	2	2	2020-03-20	5f5f086e1948adc4a8b8e94908d2d288	\\x89504e47
6	Jessica	Bond	3	1	2021-02-04	9aa758916bd852bab81959f527aa1cda	\\x89504e47
7	Christopher	Obrien	1	1	2022-07-25	6a37d940fd1f8cec43e3377489825e60	\\x89504e47
8	William	Thompson	2	3	2023-05-29	c56225c9f11969f07a6f53b3196fcf93	\\x89504e47
9	Christopher	Michael	3	1	2024-04-23	ab2d9349ac957120965f0aecacb63d4d	\\x89504e47
\.


--
-- Data for Name: visits; Type: TABLE DATA; Schema: clinic; Owner: app
--

COPY clinic.visits (id, pet_id, vet_id, visit_date, status, fee, details) FROM stdin;
1	5	1	2025-03-27	cancelled	261.37	\N
2	10	8	2025-07-26	seen	103.05	\N
3	1	4	2025-03-22	booked	251.80	\N
4	5	2	2025-07-22	seen	353.59	\N
5	9	1	2025-04-14	booked	275.16	\N
6	6	9	2025-08-30	no show	187.06	\N
7	2	1	2025-11-01	booked	205.76	\N
8	14	5	2025-11-08	booked	35.72	\N
9	2	9	2025-01-06	seen	338.32	{"room": 2}
10	14	2	2025-02-13	no show	192.43	\N
11	4	5	2025-07-18	booked	308.31	\N
12	14	7	2025-02-18	booked	63.49	\N
13	10	6	2025-09-20	seen	178.04	\N
14	12	8	2025-02-04	cancelled	354.90	\N
15	4	5	2025-09-03	seen	64.91	\N
16	9	3	2025-07-10	booked	87.01	\N
17	3	6	2025-09-11	seen	118.27	\N
18	1	3	2025-01-03	cancelled	138.49	{"room": 2}
19	9	2	2025-09-07	cancelled	248.38	\N
20	9	2	2025-09-24	booked	176.25	\N
21	5	6	2025-04-28	booked	394.61	\N
22	11	1	2025-01-28	no show	364.90	\N
23	9	8	2025-10-18	seen	375.96	\N
24	9	8	2025-11-10	no show	187.98	\N
25	3	5	2025-11-02	seen	394.64	\N
26	6	3	2025-08-10	booked	250.14	\N
27	11	3	2025-05-27	seen	95.05	{"room": 2}
28	13	6	2025-11-14	booked	49.28	\N
29	11	3	2025-06-18	cancelled	161.32	\N
30	3	5	2025-01-12	no show	27.64	\N
31	13	2	2025-07-03	booked	80.22	\N
32	10	8	2025-12-05	no show	397.16	\N
33	2	2	2025-03-30	cancelled	202.07	\N
34	12	4	2025-11-13	cancelled	135.09	\N
35	12	7	2025-11-03	booked	360.81	\N
36	12	4	2025-06-08	seen	107.54	{"room": 2}
37	6	9	2025-11-17	no show	398.65	\N
38	13	7	2025-09-17	seen	388.41	\N
39	6	5	2025-08-13	seen	243.49	\N
40	5	3	2025-10-04	seen	283.45	\N
41	10	6	2025-07-26	seen	256.83	\N
42	3	9	2025-02-04	seen	390.04	\N
43	11	6	2025-11-06	seen	365.90	\N
44	13	5	2025-09-05	booked	263.18	\N
45	8	2	2025-03-18	booked	46.25	{"room": 2}
46	3	1	2025-03-25	seen	320.37	\N
47	11	9	2025-10-03	seen	27.04	\N
48	4	3	2025-02-19	booked	32.06	\N
49	6	2	2025-03-04	seen	43.28	\N
50	11	5	2025-11-09	cancelled	286.75	\N
\.


--
-- Name: invoices_id_seq; Type: SEQUENCE SET; Schema: billing; Owner: app
--

SELECT pg_catalog.setval('billing.invoices_id_seq', 1, false);


--
-- Name: payments_id_seq; Type: SEQUENCE SET; Schema: billing; Owner: app
--

SELECT pg_catalog.setval('billing.payments_id_seq', 1, false);


--
-- Name: write_offs_id_seq; Type: SEQUENCE SET; Schema: billing; Owner: app
--

SELECT pg_catalog.setval('billing.write_offs_id_seq', 1, false);


--
-- Name: Drug Catalogue_DrugId_seq; Type: SEQUENCE SET; Schema: clinic; Owner: app
--

SELECT pg_catalog.setval('clinic."Drug Catalogue_DrugId_seq"', 1, false);


--
-- Name: branches_id_seq; Type: SEQUENCE SET; Schema: clinic; Owner: app
--

SELECT pg_catalog.setval('clinic.branches_id_seq', 1, false);


--
-- Name: owners_id_seq; Type: SEQUENCE SET; Schema: clinic; Owner: app
--

SELECT pg_catalog.setval('clinic.owners_id_seq', 1, false);


--
-- Name: pets_id_seq; Type: SEQUENCE SET; Schema: clinic; Owner: app
--

SELECT pg_catalog.setval('clinic.pets_id_seq', 1, false);


--
-- Name: vets_id_seq; Type: SEQUENCE SET; Schema: clinic; Owner: app
--

SELECT pg_catalog.setval('clinic.vets_id_seq', 1, false);


--
-- Name: visits_id_seq; Type: SEQUENCE SET; Schema: clinic; Owner: app
--

SELECT pg_catalog.setval('clinic.visits_id_seq', 1, false);


--
-- Name: invoices invoices_number_key; Type: CONSTRAINT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.invoices
    ADD CONSTRAINT invoices_number_key UNIQUE (number);


--
-- Name: invoices invoices_pkey; Type: CONSTRAINT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);


--
-- Name: payments payments_pkey; Type: CONSTRAINT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id, paid_at);


--
-- Name: payments_h1 payments_h1_pkey; Type: CONSTRAINT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.payments_h1
    ADD CONSTRAINT payments_h1_pkey PRIMARY KEY (id, paid_at);


--
-- Name: payments_h2 payments_h2_pkey; Type: CONSTRAINT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.payments_h2
    ADD CONSTRAINT payments_h2_pkey PRIMARY KEY (id, paid_at);


--
-- Name: write_offs write_offs_pkey; Type: CONSTRAINT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.write_offs
    ADD CONSTRAINT write_offs_pkey PRIMARY KEY (id);


--
-- Name: Drug Catalogue Drug Catalogue_pkey; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic."Drug Catalogue"
    ADD CONSTRAINT "Drug Catalogue_pkey" PRIMARY KEY ("DrugId");


--
-- Name: branches branches_name_key; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.branches
    ADD CONSTRAINT branches_name_key UNIQUE (name);


--
-- Name: branches branches_pkey; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.branches
    ADD CONSTRAINT branches_pkey PRIMARY KEY (id);


--
-- Name: owners owners_pkey; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (id);


--
-- Name: pets pets_chip_number_key; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.pets
    ADD CONSTRAINT pets_chip_number_key UNIQUE (chip_number);


--
-- Name: pets pets_pkey; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.pets
    ADD CONSTRAINT pets_pkey PRIMARY KEY (id);


--
-- Name: prescriptions prescriptions_pkey; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.prescriptions
    ADD CONSTRAINT prescriptions_pkey PRIMARY KEY (visit_id, drug_id);


--
-- Name: species species_pkey; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.species
    ADD CONSTRAINT species_pkey PRIMARY KEY (code);


--
-- Name: vets vets_pkey; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.vets
    ADD CONSTRAINT vets_pkey PRIMARY KEY (id);


--
-- Name: visits visits_pkey; Type: CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.visits
    ADD CONSTRAINT visits_pkey PRIMARY KEY (id);


--
-- Name: owners_email; Type: INDEX; Schema: clinic; Owner: app
--

CREATE UNIQUE INDEX owners_email ON clinic.owners USING btree (email);


--
-- Name: payments_h1_pkey; Type: INDEX ATTACH; Schema: billing; Owner: app
--

ALTER INDEX billing.payments_pkey ATTACH PARTITION billing.payments_h1_pkey;


--
-- Name: payments_h2_pkey; Type: INDEX ATTACH; Schema: billing; Owner: app
--

ALTER INDEX billing.payments_pkey ATTACH PARTITION billing.payments_h2_pkey;


--
-- Name: owners touch_owner; Type: TRIGGER; Schema: clinic; Owner: app
--

CREATE TRIGGER touch_owner BEFORE UPDATE ON clinic.owners FOR EACH ROW EXECUTE FUNCTION clinic.touch();


--
-- Name: invoices invoices_owner_id_fkey; Type: FK CONSTRAINT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.invoices
    ADD CONSTRAINT invoices_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES clinic.owners(id);


--
-- Name: payments payments_invoice_id_fkey; Type: FK CONSTRAINT; Schema: billing; Owner: app
--

ALTER TABLE billing.payments
    ADD CONSTRAINT payments_invoice_id_fkey FOREIGN KEY (invoice_id) REFERENCES billing.invoices(id);


--
-- Name: write_offs write_offs_invoice_id_fkey; Type: FK CONSTRAINT; Schema: billing; Owner: app
--

ALTER TABLE ONLY billing.write_offs
    ADD CONSTRAINT write_offs_invoice_id_fkey FOREIGN KEY (invoice_id) REFERENCES billing.invoices(id);


--
-- Name: branches branches_head_vet_id_fkey; Type: FK CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.branches
    ADD CONSTRAINT branches_head_vet_id_fkey FOREIGN KEY (head_vet_id) REFERENCES clinic.vets(id);


--
-- Name: pets pets_owner_id_fkey; Type: FK CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.pets
    ADD CONSTRAINT pets_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES clinic.owners(id);


--
-- Name: pets pets_species_code_fkey; Type: FK CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.pets
    ADD CONSTRAINT pets_species_code_fkey FOREIGN KEY (species_code) REFERENCES clinic.species(code);


--
-- Name: prescriptions prescriptions_drug_id_fkey; Type: FK CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.prescriptions
    ADD CONSTRAINT prescriptions_drug_id_fkey FOREIGN KEY (drug_id) REFERENCES clinic."Drug Catalogue"("DrugId");


--
-- Name: prescriptions prescriptions_visit_id_fkey; Type: FK CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.prescriptions
    ADD CONSTRAINT prescriptions_visit_id_fkey FOREIGN KEY (visit_id) REFERENCES clinic.visits(id);


--
-- Name: vets vets_branch_id_fkey; Type: FK CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.vets
    ADD CONSTRAINT vets_branch_id_fkey FOREIGN KEY (branch_id) REFERENCES clinic.branches(id);


--
-- Name: vets vets_mentor_id_fkey; Type: FK CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.vets
    ADD CONSTRAINT vets_mentor_id_fkey FOREIGN KEY (mentor_id) REFERENCES clinic.vets(id);


--
-- Name: visits visits_pet_id_fkey; Type: FK CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.visits
    ADD CONSTRAINT visits_pet_id_fkey FOREIGN KEY (pet_id) REFERENCES clinic.pets(id) ON DELETE CASCADE;


--
-- Name: visits visits_vet_id_fkey; Type: FK CONSTRAINT; Schema: clinic; Owner: app
--

ALTER TABLE ONLY clinic.visits
    ADD CONSTRAINT visits_vet_id_fkey FOREIGN KEY (vet_id) REFERENCES clinic.vets(id);


--
-- PostgreSQL database dump complete
--

\unrestrict sample

