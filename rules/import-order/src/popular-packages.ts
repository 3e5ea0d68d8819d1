/** Import names of widely used packages. They decide only when nothing is known of the project. */
export const popularPackages: ReadonlySet<string> = new Set(
  `Bio Crypto Cython IPython MySQLdb OpenGL OpenSSL PIL PyPDF2 PyQt5 PyQt6 PySide2 PySide6 absl
  accelerate aiofiles aiohttp aiosqlite airflow albumentations alembic altair ansible anthropic
  anyio apache_beam apscheduler arrow arviz astropy async_timeout asyncpg attr attrs authlib
  autogen azure babel backoff bcrypt beartype black bleach bokeh boto boto3 botocore bottle bs4
  bson cachetools cartopy catboost cattrs celery certifi cffi chardet charset_normalizer chromadb
  click cloudpickle cohere colorama confluent_kafka coverage crewai cryptography cupy cv2 cvxpy
  cython dagster dash dask databricks datasets dateparser dateutil decorator defusedxml diffusers
  dill discord distributed django dns docker docutils docx dotenv dspy duckdb einops
  elasticsearch emoji fabric factory faiss faker falcon fastai fastapi fastmcp fastparquet
  filelock fiona fire firebase_admin fitz flask flask_cors flask_login flask_sqlalchemy flax
  folium freezegun fsspec gensim geopandas geopy gevent git github google googleapiclient gradio
  graphene graphviz greenlet groq grpc gspread gunicorn gym gymnasium h5py holoviews html5lib
  httpcore httpx huggingface_hub humanize hydra hypothesis idna imageio imblearn
  importlib_metadata ipywidgets itsdangerous jax jinja2 jmespath joblib jose jsonschema jwt kafka
  keras kivy kubernetes langchain langchain_anthropic langchain_community langchain_core
  langchain_openai langgraph librosa lifelines lightgbm lightning litellm llama_index loguru lxml
  markdown markupsafe marshmallow matplotlib mcp mistralai mlflow mock more_itertools moto motor
  moviepy mpl_toolkits mpmath msgpack msgspec mypy mypy_extensions mysql neo4j netCDF4 networkx
  nltk nox numba numexpr numpy ollama omegaconf onnx onnxruntime openai openpyxl opentelemetry
  optuna orjson ortools packaging pandas pandera paramiko passlib patsy pdfplumber peewee peft
  pendulum pexpect pika pinecone pip pkg_resources platformdirs playwright plotly plotnine pluggy
  polars pptx prefect prometheus_client prompt_toolkit prophet psutil psycopg psycopg2 pulp
  pyarrow pyautogui pydantic pydantic_ai pydantic_core pydantic_settings pydub pygame pygments
  pylab pymc pymongo pymysql pyodbc pyparsing pypdf pyproj pyspark pytesseract pytest
  pytest_asyncio pytorch_lightning pytz qdrant_client qrcode rapidfuzz rasterio ray rdkit redis
  regex reportlab requests responses rest_framework rich ruamel s3fs safetensors sanic scipy
  scrapy seaborn selenium sentence_transformers sentry_sdk serial setuptools shap shapely
  simplejson six skimage sklearn slack_sdk snowflake sortedcontainers soundfile spacy sphinx
  sqlalchemy sqlmodel starlette statsmodels streamlit stripe structlog sympy tabulate telegram
  tenacity tensorboard tensorflow termcolor textblob textual tiktoken timm tokenizers toml tomli
  tomlkit toolz torch torchaudio torchvision tornado tqdm transformers trio tweepy twilio twisted
  typer typing_extensions ujson umap unidecode urllib3 uvicorn uvloop vertexai vllm wandb
  watchdog websocket websockets werkzeug wordcloud wrapt wtforms wx xarray xgboost xlrd
  xlsxwriter xmltodict yaml yarl yfinance zarr zmq`.split(/\s+/),
);
